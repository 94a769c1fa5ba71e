import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/** Each process is a stack. A folder imports only `shared` and the folders before it in its list. */
const LAYERS = {
  main: [
    'base',
    'config',
    'backend',
    'devices',
    'visit',
    'papers',
    'window',
    'counter',
    'sending',
    'filings',
    'accounts',
    'payments',
    'office',
    'staff',
    'lifecycle',
    'health',
    'report',
    'commands',
    'bridge',
  ],
  renderer: ['i18n', 'platform', 'ui', 'kiosk', 'widgets', 'shell', 'features', 'app'],
}

/** `folder` may import, of the project's own source, only itself and `allowed`. */
const zone = (folder, ...allowed) => ({
  target: `./src/${folder}`,
  from: './src',
  except: [folder, ...allowed].map((name) => `./${name}`),
})

const stackOf = (part) =>
  LAYERS[part].map((name, index, names) =>
    zone(`${part}/${name}`, 'shared', ...names.slice(0, index).map((lower) => `${part}/${lower}`)),
  )

const FEATURES = './src/renderer/features'

const zones = [
  zone('shared'),
  zone('main', 'shared'),
  zone('preload', 'shared'),
  zone('renderer', 'shared'),
  // Sharing a schema with main would hide the very mismatches that the sandbox is there to show.
  zone('sandbox'),
  // The QA kit drives the app from outside. It takes the sandbox's types only to check its own against them.
  zone('testing', 'sandbox'),
  ...stackOf('main'),
  ...stackOf('renderer'),
  // Fields and dialogs are drawn from their props alone, so they may not reach the bridge.
  zone('renderer/ui', 'shared', 'renderer/i18n'),
  // The converter is a page of its own. It shares only the PDF engine with the portal.
  zone('renderer/converter', 'shared', 'renderer/widgets/documents/pdf-engine.ts'),
  ...readdirSync(FEATURES).map((name) => ({ target: `${FEATURES}/${name}`, from: FEATURES, except: [`./${name}`] })),
]

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  {
    files: ['**/*.{js,cjs}'],
    // Tests pass functions to the page, so they see both worlds.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['src/{renderer,shared}/**/*.{ts,tsx}'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['node:*', 'electron', 'got'] }] },
  },
  {
    files: ['src/main/bridge/handlers/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ group: ['**/visit'], importNames: ['perVisit'], message: "State belongs in its job's folder." }],
        },
      ],
    },
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/shared/contract',
              allowTypeImports: true,
              message: 'Only types, please: a value would bring zod into the page, which loads anew for every visit.',
            },
          ],
        },
      ],
    },
  },
)
