import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, net, protocol, type Session } from 'electron'

const SCHEME = 'app'
export const PORTAL_ORIGIN = `${SCHEME}://portal`
export const LOGO_URL = `${PORTAL_ORIGIN}/office-logo`

const MEDIA_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
}

/** Vite's server under `npm run dev`. A production build has no such branch. */
export const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined

/** Must run before the app is ready. */
export function registerAppScheme() {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/**
 * One for the whole run. V8 finds a script's compiled code by its nonce too, so with a new one for each document it would
 * compile the page again at every hand-over, and keep every copy.
 */
const nonce = randomBytes(16).toString('base64url')

/** No source here is on the network. Griffel's style elements carry the nonce; pdf.js decodes images in WebAssembly. */
function contentSecurityPolicy() {
  return [
    `default-src 'none'`,
    `script-src 'self' 'wasm-unsafe-eval'${devServer ? ` 'nonce-${nonce}'` : ''}`,
    `style-src 'self' 'nonce-${nonce}'`,
    // The sanitiser has to parse style attributes in order to drop them.
    `style-src-attr 'unsafe-inline'`,
    `img-src 'self' blob:`,
    `font-src 'self'`,
    `connect-src 'self'${devServer ? ` ${devServer.replace('http', 'ws')}` : ''}`,
    `worker-src 'self'`,
    `base-uri 'none'`,
    `form-action 'none'`,
    `frame-ancestors 'none'`,
  ].join('; ')
}

const respondWith = (body: BodyInit, mediaType: string, headers = {}) =>
  new Response(body, { headers: { 'content-type': mediaType, ...headers } })

// The URL parser has already resolved every "..", and the path is not decoded, so it cannot leave the folder. The read
// is synchronous, because between two visits Node's I/O threads are busy with the wipe and the log.
const readBuilt = ({ pathname }: URL) => readFileSync(join(app.getAppPath(), 'out', 'renderer', pathname))

async function readAsset(url: URL): Promise<Response> {
  if (devServer) return net.fetch(devServer + url.pathname + url.search)
  return respondWith(readBuilt(url), MEDIA_TYPES[extname(url.pathname)] ?? 'application/octet-stream')
}

async function readDocument(url: URL): Promise<Response> {
  const template = devServer ? await (await readAsset(url)).text() : readBuilt(url).toString()
  return respondWith(template.replaceAll('__CSP_NONCE__', nonce), 'text/html; charset=utf-8', {
    'content-security-policy': contentSecurityPolicy(),
  })
}

// Chromium recognises bitmaps by their content, but has to be told of an SVG.
const logoResponse = (logo: Buffer) =>
  respondWith(new Uint8Array(logo), logo.subarray(0, 1024).includes('<svg') ? 'image/svg+xml' : 'image/png')

export function serveApp(session: Session, logo: Buffer | undefined) {
  async function respond(address: string) {
    if (address === LOGO_URL && logo) return logoResponse(logo)
    const url = new URL(address)
    if (url.pathname === '/') url.pathname = '/index.html'
    return extname(url.pathname) === '.html' ? readDocument(url) : readAsset(url)
  }
  session.protocol.handle(SCHEME, ({ url }) => respond(url).catch(() => new Response(null, { status: 404 })))
}
