// Takes down what the app says, so that a test needs no voice and makes no sound.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export interface Transcript {
  /** Makes the app find the stand-in first. */
  env: Record<string, string>
  spoken: () => string[]
}

/** Stands in for eSpeak NG, a line for each text. With `-q` the app only asks whether there is a voice. */
const SCRIPT = `#!/bin/sh
text=$(tr '\\n' ' ')
[ "$1" = -q ] || printf '%s\\n' "$text" >> "\${0%/*}/spoken.txt"
`

export function startTranscript(folder: string): Transcript {
  if (process.platform === 'win32') {
    return {
      env: {},
      spoken() {
        throw new Error('spoken() needs a shell script in the place of eSpeak NG, which Windows cannot run.')
      },
    }
  }
  const transcript = join(folder, 'spoken.txt')
  mkdirSync(folder, { recursive: true })
  writeFileSync(transcript, '')
  writeFileSync(join(folder, 'espeak-ng'), SCRIPT, { mode: 0o755 })
  return {
    env: { PATH: `${folder}${delimiter}${process.env.PATH}` },
    spoken: () =>
      readFileSync(transcript, 'utf8')
        .split('\n')
        .map((text) => text.trim())
        .filter(Boolean),
  }
}
