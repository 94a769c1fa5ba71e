# Run through `npm run package`, which supplies the Electron to pack and makes the .deb.
appId: ro.dgitl.kiosk
productName: dgitl-kiosk
executableName: dgitl-kiosk
copyright: Copyright © 2026 The dgitl-kiosk authors

directories:
  output: dist
  buildResources: resources

# Every library is inside the bundles.
files:
  - out/**
  - '!out/testing/**'
  - '!out/stamp'
  - package.json
  - '!node_modules/**'
extraFiles:
  - { from: LICENSE, to: LICENSE.dgitl-kiosk.txt }
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }
  - { from: resources/errands.json, to: errands.json }
asar: true
npmRebuild: false
electronLanguages: [en-US, en-GB, ro]
publish: null

electronFuses:
  runAsNode: false
  enableCookieEncryption: false # No cookie is ever stored, and this would open the keyring at start.
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false # On in the QA package alone: Playwright attaches through it.
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

linux:
  target: dir
  category: Office
  icon: resources/icon.png

# Never built or run on Windows. `npm run test:windows-stand-ins` tries resources/windows under Wine and PowerShell 7.
win:
  target: nsis
  icon: resources/icon.png
  extraFiles:
    - { from: resources/windows/bin, to: bin }
nsis:
  include: resources/windows/installer.nsh
  oneClick: false
  perMachine: true
  runAfterFinish: false
