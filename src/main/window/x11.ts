import { app } from 'electron'

/**
 * On Wayland a program cannot place its own windows, so the curtain would not cover the portal. Electron picks its
 * display system before any of our code runs, so the launchers ask for X11. Started some other way, the app starts
 * itself again. Returns true if it has arranged that, and this process should exit.
 */
export function relaunchOnX11(): boolean {
  if (app.commandLine.getSwitchValue('ozone-platform') !== 'wayland') return false
  if (!process.env.DISPLAY) {
    console.error('dgitl-kiosk needs XWayland here. Without it, a page that hangs cannot be covered between visits.')
    return false
  }
  const others = process.argv.slice(1).filter((argument) => !argument.startsWith('--ozone-platform='))
  app.relaunch({ args: [...others, '--ozone-platform=x11'] })
  return true
}
