import type { TypedKind } from './model'

const BY_INPUT_TYPE = new Map<string, TypedKind>([
  ['date', 'date'],
  ['email', 'email'],
  ['tel', 'phone'],
])

const BY_KEY: [RegExp, TypedKind][] = [
  // The backend keeps a company's CUI under this key too.
  [/(^|_)cnp(_cui)?$/, 'cnpOrCui'],
  [/(^|_)cui$/, 'cui'],
  [/(^|_)iban$/, 'iban'],
  [/(^|_)email$/, 'email'],
  [/(^|_)telefon$/, 'phone'],
  [/(^|_)(nume|prenume)$/, 'name'],
  [/(^|_)ci_serie$/, 'idCardSeries'],
  [/(^|_)ci_numar$/, 'idCardNumber'],
  [/^serie_sasiu$/, 'vin'],
  [/^data_/, 'date'],
  [/^(an_constructie|an_fabricatie|anul_fabricatiei)$/, 'year'],
  [/^(capacitate_cilindrica|numar_persoane)$/, 'integer'],
  [/^suprafata(_mp|_teren)?$/, 'decimal'],
  [/^suma_solicitata$/, 'amount'],
  [/^(valoare|valoare_achizitie|valoarea_achizitiei|valoarea_cladirii)$/, 'money'],
  [/^(vanzari_(incasarea|contravaloarea)_\w+|sume_cedate_scopuri_umanitare|incasari_impozitabile)$/, 'money'],
]

/** What a one-line input holds, judged by its HTML type and its key. */
export function kindOfInput(key: string, inputType: string): TypedKind {
  const known = BY_INPUT_TYPE.get(inputType) ?? BY_KEY.find(([pattern]) => pattern.test(key))?.[1]
  if (known) return known
  if (inputType !== 'number') return 'text'
  // Only when it is declared a number: as text, a share may be written `1/2`.
  return key === 'cota_proprietate' ? 'percent' : 'decimal'
}
