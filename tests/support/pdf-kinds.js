// PDFs with each feature that a reader shows and a page alone does not hold. `paint` gives a page's own drawing.
import { encryptedPdf, linearizedPdf, shell, signedPdf } from './papers.js'
import { pdfOf } from './sample-files.js'

const stream = (entries, content) => `<< ${entries} /Length ${content.length} >>\nstream\n${content}\nendstream`
const drawing = (content, entries = '') => stream(`/Subtype /Form /BBox [0 0 300 200] ${entries}`, content)
const block = (colour) => drawing(`${colour} rg 0 0 200 200 re f`)
const utf16 = (text) => `<FEFF${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`
const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>'
const FONTS = `/Font << /Helv ${HELVETICA} >>`

/** One page. `objects` are numbered from 7. `ballast` bytes that nothing draws make the page that heavy. */
function onePage(content, { catalog = '', page = '', resources = '', objects = [], ballast = 0 } = {}) {
  return pdfOf([
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    '<< /Type /Pages /Count 1 /Kids [3 0 R] /MediaBox [0 0 595 842] >>',
    `<< /Type /Page /Parent 2 0 R /Contents 4 0 R ${page}
        /Resources << ${FONTS} /XObject << /Ballast 6 0 R >> ${resources} >> >>`,
    stream('', content),
    '<< /Title (Proba) >>',
    drawing(' '.repeat(ballast)),
    ...objects,
  ])
}

const form = (entries = '') => `/AcroForm << /Fields [7 0 R] /DR << ${FONTS} >> ${entries} >>`
const widget = (entries) => `<< /Type /Annot /Subtype /Widget /T (camp) /P 3 0 R /DA (/Helv 11 Tf 0 g) ${entries} >>`
const withField = (entries, { settings, objects = [] } = {}) => ({
  catalog: form(settings),
  page: '/Annots [7 0 R]',
  objects: [widget(entries), ...objects],
})
const written = (text) => drawing(`BT /Helv 20 Tf 5 90 Td (${text}) Tj ET`, `/Resources << ${FONTS} >>`)
const RECT = '/Rect [150 300 450 500]'
const filledIn = (value) => withField(`/FT /Tx /V (${value}) ${RECT} /AP << /N 8 0 R >>`, { objects: [written(value)] })
const LAYERS = '/Properties << /Shown 7 0 R /Hidden 8 0 R >>'
const ON_LAYERS = '/OC /Shown BDC 0 0 1 rg 0 0 300 200 re f EMC /OC /Hidden BDC 0 g 0 400 595 400 re f EMC'
const layers = (settings) => ({
  catalog: `/OCProperties << /OCGs [7 0 R 8 0 R] /D << ${settings} >> >>`,
  resources: LAYERS,
  page: '/Annots [9 0 R]',
  content: ON_LAYERS,
  objects: [
    '<< /Type /OCG /Name (Vizibil) >>',
    '<< /Type /OCG /Name (Ascuns) >>',
    // With no flag that asks for it to be printed.
    `<< /Type /Annot /Subtype /Stamp ${RECT} /AP << /N 10 0 R >> >>`,
    block('1 0 1'),
  ],
})

/** `words` must be in the text of whatever is made of it. */
const FEATURES = {
  'nothing special': {},
  'a turned and cropped page': { page: '/Rotate 90 /CropBox [100 142 595 842]' },
  'a filled-in field': { ...filledIn('Ion Exemplu'), words: 'Ion Exemplu' },
  'a field of the same name': { ...filledIn('Ana Exemplu'), words: 'Ana Exemplu' },
  'a value with no drawing': {
    ...withField(`/FT /Tx /V ${utf16('Ștefan Țăranu')} ${RECT}`, { settings: '/NeedAppearances true' }),
    words: 'Ștefan Țăranu',
  },
  'a drawing that is out of date': {
    ...withField(`/FT /Tx /V (Valoarea noua) ${RECT} /AP << /N 8 0 R >>`, {
      settings: '/NeedAppearances true',
      objects: [block('0 0 0')],
    }),
    words: 'Valoarea noua',
  },
  'a field lower than its letters': {
    ...withField('/FT /Tx /Ff 4096 /V (Scara B, etajul 4) /Rect [60 700 540 708]', {
      settings: '/NeedAppearances true',
    }),
    words: 'Scara B, etajul 4',
  },
  'a choice from a list': {
    ...withField(`/FT /Ch /Ff 131072 /Opt [[(s2) (Sectorul 2)]] /V (s2) ${RECT}`, {
      settings: '/NeedAppearances true',
    }),
    words: 'Sectorul 2',
  },
  'a ticked box, drawn on its side': withField(
    `/FT /Btn /V /Da /AS /Da ${RECT} /AP << /N << /Da 8 0 R /Off 9 0 R >> >>`,
    {
      objects: [drawing('0 g 0 0 150 200 re f', '/Matrix [0 1 -1 0 0 0]'), block('1 1 0')],
    },
  ),
  'a hidden field': withField(`/FT /Tx /F 2 ${RECT} /AP << /N 8 0 R >>`, { objects: [block('0 0 0')] }),
  'an empty signature field': withField(`/FT /Sig ${RECT}`, { settings: '/SigFlags 1' }),
  "Reader's usage rights": {
    catalog: '/Perms << /UR3 << /Type /Sig /ByteRange [0 400 480 900] /Contents <00> >> >>',
  },
  'a stamp and layers': layers('/OFF [8 0 R]'),
  'layers that start off': layers('/BaseState /OFF /ON [7 0 R]'),
  'an annotation with no drawing': {
    page: '/Annots [7 0 R]',
    objects: [`<< /Type /Annot /Subtype /Square ${RECT} /C [0 0 0] /IC [0 0 0] >>`],
  },
  'the words of a signature and a password in its text': { content: '% /ByteRange [0 10 20 30] /Encrypt\n' },
}

/** Saved again by appending, as signing and filling in do: the page gets another drawing. */
function updated(pdf, content) {
  const object = `4 0 obj\n${stream('', content)}\nendobj\n`
  const previous = /startxref\s+(\d+)/.exec(pdf.toString('latin1'))[1]
  const table = `xref\n4 1\n${String(pdf.length).padStart(10, '0')} 00000 n \n`
  const trailer = `trailer\n<< /Size 7 /Root 1 0 R /Prev ${previous} >>\nstartxref\n${pdf.length + object.length}\n%%EOF\n`
  return Buffer.concat([pdf, Buffer.from(object + table + trailer, 'latin1')])
}

const inObjectStreams = (pdf) => shell('qpdf --object-streams=generate in.pdf out.pdf', { 'in.pdf': pdf }, 'out.pdf')

const signedByOpenssl = (data, options = '') =>
  shell(
    `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=semnatar.example -keyout key -out cert
     openssl cms -sign -binary -in data -signer cert -inkey key -outform DER ${options}`,
    { data },
  )

export const signedEnvelope = (pdf, options = '') => signedByOpenssl(pdf, `-nodetach ${options}`)

/** Its range of bytes is written with leading zeros, as programs do that fill it in afterwards. */
export async function signedByHand(
  content,
  { entries = '/Type /Sig /SubFilter /adbe.pkcs7.detached', catalog = '', ahead = '', ballast } = {},
) {
  const range = (...numbers) => `[${numbers.map((number) => String(number).padStart(10, '0')).join(' ')}]`
  const blank = `<${'0'.repeat(3000)}>`
  const signature = `<< ${entries} /Filter /Adobe.PPKLite /ByteRange ${range(0, 0, 0, 0)} /Contents ${blank} >>`
  const field = withField('/FT /Sig /V 8 0 R /Rect [0 0 0 0]', { settings: '/SigFlags 3', objects: [signature] })
  const pdf = Buffer.concat([
    Buffer.from(ahead),
    onePage(content, { ...field, catalog: field.catalog + catalog, ballast }),
  ])
  const start = pdf.indexOf(blank)
  const end = start + blank.length
  pdf.write(range(0, start, end, pdf.length - end), pdf.indexOf(range(0, 0, 0, 0)))
  pdf.write(
    (await signedByOpenssl(Buffer.concat([pdf.subarray(0, start), pdf.subarray(end)]))).toString('hex'),
    start + 1,
  )
  return pdf
}

export const xfaForm = () =>
  onePage('BT /Helv 20 Tf 60 770 Td (Please wait...) Tj ET', {
    catalog: '/NeedsRendering true /AcroForm << /Fields [] /XFA 7 0 R >>',
    objects: [stream('', '<xdp:xdp xmlns:xdp="http://ns.adobe.com/xdp/"/>')],
  })

/** Its colours are a string with a bracket in it, which has to survive being decrypted. */
const withPalette = (content) =>
  onePage(`${content} /Palette cs 0 sc 100 300 400 300 re f`, {
    resources: '/ColorSpace << /Palette [/Indexed /DeviceRGB 0 (\\)\\\\z)] >>',
  })

const OVER_THE_LIMIT = 10 * 1024 * 1024
const pdfWith = (paint, { content = '', ...feature }, ballast) =>
  onePage(`${paint()} ${content}`, { ...feature, ballast })

/** The entries are described in papers-compared.spec.js. */
export function pdfKinds(paint) {
  const plain = () => onePage(paint())
  const whole = { isKept: true }
  const sealed = { ...whole, cannotChange: 'signed', hasSignature: true }
  const cutAt = (share) => (pdf) => pdf.subarray(0, share * pdf.length)
  return [
    ...Object.entries(FEATURES).map(([name, feature]) => ({
      name,
      ...whole,
      words: feature.words,
      make: () => pdfWith(paint, feature),
    })),
    ...['a filled-in field', 'a field lower than its letters', 'a stamp and layers'].map((name) => ({
      name: `${name}, over 10 MB`,
      make: () => pdfWith(paint, FEATURES[name], OVER_THE_LIMIT),
    })),
    { name: 'an appended update', ...whole, make: () => updated(plain(), paint()) },
    { name: 'object streams', ...whole, make: () => inObjectStreams(plain()) },
    { name: 'laid out for the web', ...whole, make: () => linearizedPdf(plain()) },
    {
      name: 'a web page after its end',
      ...whole,
      make: () => Buffer.from(`${plain()}<html>the trailer of a page</html>`),
    },
    { name: 'no end mark', ...whole, make: () => plain().subarray(0, -6) },
    ...['40', '128 --use-aes=y', '256'].map((key) => ({
      name: `an owner's password, key ${key}`,
      ...whole,
      make: () => encryptedPdf(`'' owner ${key}`, withPalette(paint())),
    })),
    {
      name: "an owner's password and no object streams",
      ...whole,
      make: () =>
        shell(`qpdf --allow-weak-crypto --encrypt '' owner 128 -- in.pdf -`, { 'in.pdf': withPalette(paint()) }),
    },
    {
      name: 'signed by poppler, in object streams',
      ...sealed,
      make: async () => signedPdf(await inObjectStreams(plain())),
    },
    { name: 'signed, with leading zeros', ...sealed, make: () => signedByHand(paint()) },
    { name: 'certified', ...sealed, make: () => signedByHand(paint(), { catalog: '/Perms << /DocMDP 8 0 R >>' }) },
    {
      name: 'signed with a line ahead of it',
      ...sealed,
      hasSignature: false,
      make: () => signedByHand(paint(), { ahead: '\n' }),
    },
    {
      name: 'time-stamped',
      ...sealed,
      hasSignature: false,
      make: () => signedByHand(paint(), { entries: '/Type /DocTimeStamp /SubFilter /ETSI.RFC3161' }),
    },
    { name: 'a dynamic form', ...whole, cannotChange: 'not-joinable', make: xfaForm },
    {
      name: 'signed, over 10 MB',
      problem: 'signed-too-large',
      make: () => signedByHand(paint(), { ballast: OVER_THE_LIMIT }),
    },
    { name: 'in a signed envelope', problem: 'signed-envelope', make: () => signedEnvelope(plain(), '-stream') },
    {
      name: 'in a signed envelope, as text',
      problem: 'signed-envelope',
      make: () => signedEnvelope(plain(), '-outform PEM'),
    },
    { name: 'cut off in its update', problem: 'cut-off', make: () => cutAt(0.85)(updated(plain(), paint())) },
  ].map((kind) => ({ ...kind, name: `PDF: ${kind.name}` }))
}
