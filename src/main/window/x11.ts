import { app } from 'electron'

/**
 * On Wayland a program cannot place its own windows, so the curtain would not cover the portal. Electron picks its
 * display system before any of our code runs, so the launchers ask for X11. Started some other way, the app starts
 * itself again in the same process, which a supervisor does not take for an exit.
 */
export function restartOnX11() {
  if (app.commandLine.getSwitchValue('ozone-platform') !== 'wayland') return
  if (!process.env.DISPLAY) {
    console.error('dgitl-kiosk needs XWayland here. Without it, a page that hangs cannot be covered between visits.')
    return
  }
  const others = process.argv.slice(1).filter((argument) => !argument.startsWith('--ozone-platform='))
  process.execve?.(process.execPath, [process.execPath, ...others, '--ozone-platform=x11'], process.env)
}
