// Compiles the QA kit, a file at a time. Its exports state their types, so the declarations need no type check.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { inModules, projectRoot, stop } from './process.js'

const SOURCE = join(projectRoot, 'src', 'testing')
const OUTPUT = join(projectRoot, 'out', 'testing')

export function buildKit() {
  // Loaded only now: on a first run the libraries are installed after this file is read.
  const ts = createRequire(import.meta.url)('typescript')
  const compilerOptions = { target: 'ES2023', module: 'ESNext', verbatimModuleSyntax: true }
  const names = readdirSync(SOURCE, { recursive: true }).filter((name) => /(?<!\.check)\.ts$/.test(name))

  rmSync(OUTPUT, { recursive: true, force: true })
  for (const name of names) {
    const source = readFileSync(join(SOURCE, name), 'utf8')
    mkdirSync(dirname(join(OUTPUT, name)), { recursive: true })
    for (const [extension, transpile] of [
      ['.js', ts.transpileModule],
      ['.d.ts', ts.transpileDeclaration],
    ]) {
      const { outputText, diagnostics } = transpile(source, {
        compilerOptions,
        fileName: name,
        reportDiagnostics: true,
      })
      const [problem] = diagnostics
      if (problem) stop(`${join(SOURCE, name)}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`)
      writeFileSync(join(OUTPUT, name.replace(/\.ts$/, extension)), outputText)
    }
  }
  for (const name of ['axe.min.js', 'LICENSE', 'LICENSE-3RD-PARTY.txt']) {
    cpSync(inModules('axe-core', name), join(OUTPUT, 'axe-core', name))
  }
}
