# The tests that need no Debian tool, and both packages, on the pinned Electron. See docs/contributing.md.
name: Portable tests and packages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, package: dist/*.exe }
          - { os: ubuntu-24.04, package: dist/*.deb }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install Electron's libraries and a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libgtk-3-0t64 libasound2t64 libnss3 libgbm1 libsecret-1-0 xvfb xauth
          # Ubuntu forbids the user namespaces that Chromium's sandbox is made of.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test -- portable
      - if: ${{ !cancelled() }}
        run: npm run package
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            ${{ matrix.package }}
            test-results
