import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The test backend's feeder always holds this many. */
export const SHEETS_IN_FEEDER = 10

const BEHAVIOURS = {
  working: [],
  blank: ['test-picture "Solid white"'],
  // Now and then the test backend hangs instead of reporting the jam, so give the scan a short deadline.
  jammed: ['read-status-code "SANE_STATUS_JAMMED"'],
  // A byte at a time, with a pause after each buffer: the page would take minutes.
  hanging: ['read-limit true', 'read-limit-size 1', 'read-delay true', 'read-delay-duration 200000'],
}

/** SANE's `test` device and no other backend, so nothing probes the network. Give `env` to whatever scans. */
export function startScanner(parentFolder = tmpdir()) {
  const folder = mkdtempSync(join(parentFolder, 'dgitl-sane-'))
  const write = (name, lines) => writeFileSync(join(folder, name), `${lines.join('\n')}\n`)

  /** `working`, `blank`, `jammed` or `hanging`, from the next scan on. */
  function behave(behaviour) {
    write('test.conf', [
      // As most real scanners do, it starts in black and white, on US Letter.
      ...['number_of_devices 1', 'mode Gray', 'depth 1', 'test-picture "Color pattern"'],
      ...['resolution_min 1.0', 'resolution_max 1200.0', 'resolution_quant 1.0', 'resolution 50.0'],
      ...['geometry_min 0.0', 'geometry_max 300.0', 'geometry_quant 1.0'],
      ...['tl_x 0.0', 'tl_y 0.0', 'br_x 216.0', 'br_y 279.0'],
      ...BEHAVIOURS[behaviour],
    ])
  }
  write('dll.conf', ['test'])
  behave('working')

  return {
    env: { SANE_CONFIG_DIR: folder },
    device: 'test:0',
    absentDevice: 'test:7',
    behave,
    stop: () => rmSync(folder, { recursive: true, force: true }),
  }
}
