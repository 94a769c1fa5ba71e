// Parts that several forms share.
import { date, inGroup, number, optional, section, select, slot, text, textarea } from './description'

export const capacity = section(
  'Calitatea solicitantului',
  select('calitateSolicitant', 'În ce calitate depuneți solicitarea', [
    [1, 'Proprietar unic'],
    [2, 'Coproprietar'],
    [3, 'Prin împuternicit'],
    [6, 'Prin notar'],
  ]),
)

export const propertyAddress = section(
  'Adresa proprietății',
  ...[
    text('strada', 'Strada'),
    text('numar', 'Număr'),
    optional(text('bloc', 'Bloc')),
    optional(text('apartament', 'Apartament')),
  ].map((item) => inGroup('adresa_proprietate', item)),
)

export const deed = section(
  'Actul de dobândire',
  text('numar_act_dobandire', 'Numărul actului'),
  date('data_act_dobandire', 'Data actului'),
  optional(number('cota_proprietate', 'Cota de proprietate (%)')),
)

export const reason = (label = 'Motivul solicitării') => textarea('motiv_solicitare', label)
export const sumAsked = number('suma_solicitata', 'Suma solicitată (lei)')

export const refund = section(
  'Restituirea',
  sumAsked,
  select('metoda_restituirii', 'Cum doriți să primiți banii', [
    'Numerar, la casierie',
    'Mandat poștal',
    'Transfer bancar',
  ]),
)

export const period = [date('data_inceput', 'Data de început'), date('data_sfarsit', 'Data de sfârșit')]

export const idCard = slot('ci', 'Copia actului de identitate')
export const deedCopy = slot('act_dobandire', 'Actul de dobândire')
export const evidence = slot('documente_justificative', 'Documente justificative')
export const powerOfAttorney = optional(slot('procura', 'Procură, dacă depuneți pentru altcineva'))
