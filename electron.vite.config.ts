import { fileURLToPath } from 'node:url'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { notices } from './scripts/lib/notices.js'
import { romanianHolidays } from './scripts/lib/romanian-holidays.js'
import { contract, invalidations } from './src/shared/contract'

// Every library is bundled, so a package holds `out/` and no node_modules; their licences go with them.
const thirdPartyNotices = notices()

export default defineConfig({
  main: {
    plugins: [romanianHolidays(), thirdPartyNotices],
    resolve: {
      // A library under pdfkit reads a table from its own folder. Its browser variant carries the table inline.
      alias: {
        '#binary-trie': fileURLToPath(
          new URL('node_modules/unicode-properties/binaryTrie.browser.js', import.meta.url),
        ),
      },
    },
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src/main/index.ts', sandbox: 'src/sandbox/index.ts' } },
    },
  },
  preload: {
    plugins: [thirdPartyNotices],
    define: { METHOD_NAMES: JSON.stringify(Object.keys(contract)), INVALIDATIONS: JSON.stringify(invalidations) },
    // A sandboxed preload cannot be an ES module.
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'src/preload/index.ts', converter: 'src/preload/converter.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [react(), thirdPartyNotices],
    // Main puts its own nonce in this one's place when it serves the page.
    html: { cspNonce: '__CSP_NONCE__' },
    build: {
      minify: true,
      // Nothing is inlined as a data: URL, which the content security policy would refuse.
      assetsInlineLimit: 0,
      // Each file is a round trip through main, so the resting screen comes as one script and one style sheet.
      cssCodeSplit: false,
      rolldownOptions: {
        input: { index: 'src/renderer/index.html', converter: 'src/renderer/converter.html' },
        // libheif asks for these only when it runs in Node.
        external: (id, importer = '') => importer.includes('libheif-js') && ['crypto', 'fs', 'path'].includes(id),
        // `shared` does nothing on import. Told so, the bundler leaves unused parsers, such as the large one for phone
        // numbers, out of the resting screen's script.
        treeshake: { moduleSideEffects: [{ test: /src[\\/]shared[\\/]/, sideEffects: false }] },
        output: {
          codeSplitting: {
            groups: [
              // Both pages use these. Loading `resting` for them would start the portal inside the converter.
              { name: 'common', test: /shared[\\/]limits|vite\/(preload-helper|modulepreload-polyfill)/ },
              { name: 'resting', tags: ['$initial'], test: (id) => !/renderer[\\/]converter|image-size/.test(id) },
            ],
          },
        },
      },
      chunkSizeWarningLimit: 1000,
    },
  },
})
