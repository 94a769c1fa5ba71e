// Builds electron-builder's own NSIS template as electron-builder does, around a stand-in for the app.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import nsisLang from 'app-builder-lib/out/targets/nsis/nsisLang.js'
import { NsisScriptGenerator } from 'app-builder-lib/out/targets/nsis/nsisScriptGenerator.js'
import { inModules } from '../../scripts/lib/process.js'
import { builderConfig, scratch } from './support.js'
import { makensis, onC, wine } from './wine.js'

const { appId, productName, executableName, nsis } = builderConfig

const template = join(scratch, 'template')
cpSync(inModules('app-builder-lib', 'templates', 'nsis'), template, { recursive: true })
writeFileSync(join(template, 'include', 'UAC.nsh'), '')
// The WinShell plug-in only labels shortcuts.
for (const file of ['uninstaller.nsh', 'include/installer.nsh'].map((name) => join(template, name))) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(/WinShell::.*/g, 'Nop'))
}

const header = new NsisScriptGenerator()
const languages = new nsisLang.LangConfigurator({ installerLanguages: ['en_US'] })
header.include(join(import.meta.dirname, 'nsis', 'plugins.nsh'))
header.addIncludeDir(join(template, 'include'))
header.flags(['updated', 'force-run', 'keep-shortcuts', 'no-desktop-shortcut', 'delete-app-data'])
nsisLang.createAddLangsMacro(header, languages)
for (const name of ['messages.yml', 'assistedMessages.yml']) {
  await nsisLang.addCustomMessageFileInclude(name, { getTempFile: () => join(scratch, name) }, header, languages)
}
if (nsis.include) header.include(resolve(nsis.include))
const script = header.build() + readFileSync(join(template, 'installer.nsi'), 'utf8')

/** The installer of a version whose program is Wine's cmd.exe, which runs until its input ends. */
export async function buildInstaller(version, { perMachine = nsis.perMachine } = {}) {
  const files = join(scratch, version)
  mkdirSync(files)
  cpSync(onC('windows', 'system32', 'cmd.exe'), join(files, `${executableName}.exe`))
  writeFileSync(join(files, 'version.txt'), version)
  const defines = {
    APP_ID: appId,
    APP_GUID: appId,
    UNINSTALL_APP_KEY: appId,
    PRODUCT_NAME: productName,
    PRODUCT_FILENAME: executableName,
    APP_FILENAME: productName,
    APP_DESCRIPTION: productName,
    SHORTCUT_NAME: productName,
    UNINSTALL_DISPLAY_NAME: productName,
    VERSION: version,
    APP_64: '',
    APP_BUILD_DIR: files,
    HIDE_RUN_AFTER_FINISH: '',
    INSTALL_MODE_PER_ALL_USERS_REQUIRED: '',
    ...(perMachine && { INSTALL_MODE_PER_ALL_USERS: '' }),
    ...(nsis.oneClick && { ONE_CLICK: '' }),
  }
  const program = onC(`setup-${version}.exe`)
  // The first build only writes the uninstaller, which the second one packs.
  makensis(script, program, { ...defines, BUILD_UNINSTALLER: '', UNINSTALLER_OUT_FILE: 'C:\\un.exe' }, template)
  await wine(program).ended
  return makensis(script, program, { ...defines, UNINSTALLER_OUT_FILE: onC('un.exe') }, template)
}
