import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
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

/** No source here is on the network. Griffel's style elements carry the nonce; pdf.js decodes images in WebAssembly. */
function contentSecurityPolicy(nonce: string) {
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

async function readAsset({ pathname, search }: URL): Promise<Response> {
  if (devServer) return net.fetch(devServer + pathname + search)
  // The URL parser has already resolved every "..", and the path is not decoded, so it cannot leave the folder.
  const bytes = await readFile(join(app.getAppPath(), 'out', 'renderer', pathname)).catch(() => undefined)
  if (!bytes) return new Response(null, { status: 404 })
  const type = MEDIA_TYPES[extname(pathname)] ?? 'application/octet-stream'
  return new Response(new Uint8Array(bytes), { headers: { 'content-type': type } })
}

async function readDocument(): Promise<Response> {
  const nonce = randomBytes(16).toString('base64url')
  const template = await (await readAsset(new URL(`${PORTAL_ORIGIN}/index.html`))).text()
  return new Response(template.replaceAll('__CSP_NONCE__', nonce), {
    headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': contentSecurityPolicy(nonce) },
  })
}

function logoResponse(logo: Buffer) {
  // Chromium recognises bitmaps by their content, but has to be told of an SVG.
  const type = logo.subarray(0, 1024).includes('<svg') ? 'image/svg+xml' : 'image/png'
  return new Response(new Uint8Array(logo), { headers: { 'content-type': type } })
}

export function serveApp(session: Session, logo: Buffer | undefined) {
  session.protocol.handle(SCHEME, (request) => {
    const url = new URL(request.url)
    if (request.url === LOGO_URL && logo) return logoResponse(logo)
    return url.pathname === '/' || url.pathname === '/index.html' ? readDocument() : readAsset(url)
  })
}
