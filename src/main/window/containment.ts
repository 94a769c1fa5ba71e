// The restrictions of every mode, locked or not: the app's page cannot navigate away, and reaches nothing but the
// bridge.
import { app, type Session, type WebContents } from 'electron'
import { devServer } from './app-protocol'

/** No page of this app, the card gateway's included, opens a window or embeds another. */
export function denyNewWindows() {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    // A page may not hold the terminal with "Leave this site?".
    contents.on('will-prevent-unload', (event) => event.preventDefault())
  })
}

/** No downloads, no devices, no dictionaries fetched, and no permission but those that `isNeeded` grants. */
export function restrictSession(
  session: Session,
  isNeeded: (permission: string, media: string[]) => boolean = () => false,
) {
  session.on('will-download', (event) => event.preventDefault())
  session.setSpellCheckerEnabled(false)
  session.setDevicePermissionHandler(() => false)
  session.setPermissionCheckHandler((_contents, permission, _origin, { mediaType }) =>
    isNeeded(permission, mediaType ? [mediaType] : []),
  )
  session.setPermissionRequestHandler((_contents, permission, answer, details) =>
    answer(isNeeded(permission, 'mediaTypes' in details ? (details.mediaTypes ?? []) : [])),
  )
}

/** Blocks requests even if the content security policy should fail to. */
export function cutOffNetwork(session: Session) {
  const urls = ['http://*/*', 'https://*/*', 'file://*/*', ...(devServer ? [] : ['ws://*/*', 'wss://*/*'])]
  session.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }))
}

/** Changes of hash, which is how the routes move, raise neither event. */
export function denyNavigation(contents: WebContents) {
  contents.on('will-frame-navigate', (event) => event.preventDefault())
  contents.on('will-redirect', (event) => event.preventDefault())
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
}
