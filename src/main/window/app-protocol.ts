import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, net, protocol, type ProtocolResponse, type Session } from 'electron'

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

interface Asset extends ProtocolResponse {
  data: Buffer
}

const NOT_FOUND: Asset = { statusCode: 404, data: Buffer.alloc(0) }

async function fetchAsset(address: string): Promise<Asset> {
  const answer = await net.fetch(address)
  const mimeType = answer.headers.get('content-type')?.split(';')[0]
  return { statusCode: answer.status, mimeType, data: Buffer.from(await answer.arrayBuffer()) }
}

async function readAsset({ pathname, search }: URL): Promise<Asset> {
  if (devServer) return fetchAsset(devServer + pathname + search)
  // The URL parser has already resolved every "..", and the path is not decoded, so it cannot leave the folder.
  const data = readFileSync(join(app.getAppPath(), 'out', 'renderer', pathname))
  return { data, mimeType: MEDIA_TYPES[extname(pathname)] ?? 'application/octet-stream' }
}

async function readDocument(): Promise<Asset> {
  const nonce = randomBytes(16).toString('base64url')
  const template = await readAsset(new URL(`${PORTAL_ORIGIN}/index.html`))
  return {
    data: Buffer.from(template.data.toString().replaceAll('__CSP_NONCE__', nonce)),
    headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': contentSecurityPolicy(nonce) },
  }
}

// Chromium recognises bitmaps by their content, but has to be told of an SVG.
const logoAsset = (data: Buffer): Asset => ({
  data,
  mimeType: data.subarray(0, 1024).includes('<svg') ? 'image/svg+xml' : 'image/png',
})

export function serveApp(session: Session, logo: Buffer | undefined) {
  async function assetAt(address: string) {
    if (address === LOGO_URL && logo) return logoAsset(logo)
    const url = new URL(address)
    return url.pathname === '/' || url.pathname === '/index.html' ? readDocument() : readAsset(url)
  }
  // Its successor, `protocol.handle`, loads Node's whole `fetch` while the first document waits.
  session.protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    assetAt(url).then(answer, () => answer(NOT_FOUND))
  })
}
