// The licences of the code, fonts and WebAssembly that the build takes from others.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { projectRoot } from './process.js'

export const NOTICES_FILE = join(projectRoot, 'out', 'THIRD-PARTY-NOTICES.txt')

const LICENCE_FILE = /^(licen[cs]e|copying|notice|ofl|third.?party)(?!.*\.([cm]?[jt]s|map|json)$)/i
/** The folder of the innermost npm package, or that of the project's own fonts and pictures. */
const OWNER = /^(?:.*node_modules\/(?:@[^/]+\/)?[^/]+|resources)(?=\/)/

const inProject = (path) => relative(projectRoot, path).replaceAll(sep, '/')

/** A font or a decoder inside a package has its licence beside it, so every folder up to the package's own is read. */
function licencesOver(file, owner) {
  const folder = dirname(file)
  const here = readdirSync(join(projectRoot, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => `${folder}/${name}`)
  return folder === owner ? here : [...licencesOver(folder, owner), ...here]
}

function headingOf(owner) {
  if (owner === 'resources') return "Files kept in dgitl-kiosk's own resources"
  const { name, version, license, author } = JSON.parse(readFileSync(join(projectRoot, owner, 'package.json'), 'utf8'))
  return [`${name} ${version}`, license?.type ?? license, author?.name ?? author].filter(Boolean).join(', ')
}

/** The notices for these source files, each given by its absolute path. */
export function noticesFor(paths) {
  const licences = new Map()
  for (const file of [...paths].map(inProject).sort()) {
    const [owner] = OWNER.exec(file) ?? []
    if (owner) licences.set(owner, new Set([...(licences.get(owner) ?? []), ...licencesOver(file, owner)]))
  }
  const sections = [...licences].map(([owner, files]) => {
    const texts = [...files].map(
      (file) => `--- ${file.slice(owner.length + 1)}\n\n${readFileSync(join(projectRoot, file), 'utf8').trim()}`,
    )
    return [`=== ${headingOf(owner)}`, ...texts].join('\n\n')
  })
  return `${['dgitl-kiosk includes the following works of others.', ...sections].join('\n\n')}\n`
}

/** One plugin serves the builds of all the processes. Each adds its sources, so the last writes the whole list. */
export function notices() {
  const sources = new Set()
  let root
  return {
    name: 'third-party-notices',
    apply: 'build',
    configResolved(config) {
      root = config.root
    },
    writeBundle(options, bundle) {
      const ids = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      )
      // An id that starts with a zero is the bundler's own, and no file.
      for (const id of ids) if (!id.startsWith('\0')) sources.add(resolve(root, id.split('?')[0]))
      mkdirSync(dirname(NOTICES_FILE), { recursive: true })
      writeFileSync(NOTICES_FILE, noticesFor(sources))
    },
  }
}
