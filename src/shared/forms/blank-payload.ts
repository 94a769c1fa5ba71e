// We do not know whether `storeForm` accepts a missing key, or treats null and '' alike. So every form sends every key,
// each with the blank value that the web portal sends for it.

const words = (text: string) => text.trim().split(/\s+/)
const filledWith = (blank: '' | null, keys: string) => Object.fromEntries(words(keys).map((key) => [key, blank]))
const empty = (keys: string) => filledWith('', keys)
const nulls = (keys: string) => filledWith(null, keys)
const prefixed = (prefix: string, group: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(group).map(([key, blank]) => [prefix + key, blank]))

const STREET = empty('strada numar bloc scara etaj apartament')
const ADDRESS = { ...nulls('judet sector'), ...empty('oras'), ...STREET }
const PERSON = { ...empty('nume prenume email telefon cnp observatii'), ...nulls('ci_serie ci_numar') }

const NULL_ANSWERS = nulls(`
  act_instrainare activitati_economice calitateSolicitant categorie_scutire categorie_teren cu_instalatii
  data_conform_dobandire data_dobandire data_documentului_pj data_inceput data_incetare data_sfarsit
  destinatie_cladire electric hybrid locuit luna_declaratiei marca metoda_restituirii necesitate
  observatii_necesitate serie_mtr stare_civila suprafata tipListaBilete tipSolicitant tip_amplasament tip_cladire
  tip_document tip_impozit_solicitare tip_mijloc_transport tip_mijloc_transport_tonaj tip_moped tip_pereti
  tip_rectificare tip_scutire tip_suspensie tip_teren tip_transport_apa valoarea_cladirii
`)

const EMPTY_ANSWERS = empty(`
  an_constructie an_fabricatie anul_fabricatiei capacitate_cilindrica cota_impozit cota_proprietate
  data_act_dobandire date_identificare denumire_spectacol incasari_impozitabile masa_autorizata motiv_solicitare
  numar_act_dobandire numar_cadastral numar_persoane serie_motor serie_sasiu suma_solicitata
  sume_cedate_scopuri_umanitare suprafata_mp suprafata_teren valoare valoare_achizitie valoarea_achizitiei
  vanzari_contravaloarea_timbrelor vanzari_incasarea_biletelor
`)

/** What a row of each list holds before its answers are written in. */
export const BLANK_ROWS = {
  person: { ...PERSON, ...ADDRESS },
  ticket: empty(`
    fel_document_bilete numar_document_bilete total_bilete tarif_bilete valoare_totala_bilete serie_bilete
    numar_inceput_bilete numar_sfarsit_bilete necesitate_bilete data_inceput data_sfarsit
  `),
  fee: { ...nulls('tip_taxa suprafata data_inceput data_sfarsit'), ...empty('observatii') },
  contract: { ...nulls('contract data_inceput valoare luna_declaratiei beneficiar'), ...empty('observatii') },
}

const FILE_KEYS = words(`
  ci cui procura delegatie Imputernicit copie_ci_mandatar copie_ci_coproprietar copie_ci_imputernicit
  semnatura_olografa certificat_deces dovada_proprietar_mostenitor acte_justificative_divort documente_fotografii
  documente_justificative declaratie_propria_raspundere certificat_fiscal act_dobandire act_dobandire_stampila
  contract_vanzare_cumparare contract_inchiriere contract_inchiriere_comodat cadastru plan_de_amplasament schita
  raport_evaluare raport_expertiza proces_verbal_receptie autorizatie_de_construire carte_identitate_auto
  fisa_inmatriculare_auto itp_valabil certificat_ambarcatiune_agrement balanta_analitica acte_contabile
  proces_verbal_anulare_serii carnetele_nevandute raport_bilete_vandute proces_verbal_anulare_amenda
  chitanta_plata_amenda tip_amenda proces_verbal_afisaj contract_prestari_servicii factura_servicii
`)

/** The groups that answers are written into. Two lists start with a blank row, dated `now` (an ISO 8601 time). */
export const blankGroups = (now: string) => ({
  informatii: {
    ...NULL_ANSWERS,
    ...EMPTY_ANSWERS,
    coproprietari: [],
    imputerniciti: [],
    bilete_abonamente: [],
    tip_taxa: [{ id: 0, ...BLANK_ROWS.fee, data_inceput: now, data_sfarsit: now }],
    contracte_publicitate: [{ id: 0, ...BLANK_ROWS.contract, data_inceput: now }],
  },
  identificare: { ...PERSON, ...nulls('denumire cui') },
  adresa_domiciliu: { ...ADDRESS },
  adresa_sediu: { ...ADDRESS },
  adresa_proprietate: { ...STREET, observatii: '' },
  adresa_scutire: { ...STREET },
  notar: { ...empty('denumire cui email telefon observatii'), ...ADDRESS },
  banca: empty('iban banca sucursala observatii'),
  date_identificare_proprietar_nou: { ...empty('nume prenume cnp observatii'), ...ADDRESS },
  beneficiar: {
    ...prefixed('pf_', BLANK_ROWS.person),
    ...prefixed('pj_sediu_', { ...nulls('denumire cui'), ...empty('email telefon'), ...ADDRESS }),
    ...prefixed('pj_reprezentant_', BLANK_ROWS.person),
  },
  mc_gunoi: empty('ian feb mar apr mai iun iul aug sep oct nov dec'),
})

export const blankFiles = () => Object.fromEntries(FILE_KEYS.map((key) => [key, []]))
