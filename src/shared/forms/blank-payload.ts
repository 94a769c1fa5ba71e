// Nothing shows that `storeForm` tolerates a missing key, so every form sends them all, as the backend's own client does.

const words = (text: string) => text.trim().split(/\s+/)
const blank = (keys: string[], prefix = '') => Object.fromEntries(keys.map((key) => [prefix + key, '']))

const STREET = words('strada numar bloc scara etaj apartament')
const ADDRESS = [...words('judet oras sector'), ...STREET]
const PERSON = words('nume prenume email telefon cnp ci_serie ci_numar observatii')
const COMPANY = words('denumire cui email telefon')

const SINGLE_ANSWERS = words(`
  calitateSolicitant tipSolicitant necesitate observatii_necesitate motiv_solicitare date_identificare stare_civila
  tip_rectificare tip_document data_documentului_pj
  numar_act_dobandire data_act_dobandire data_dobandire data_conform_dobandire cota_proprietate valoare
  valoarea_achizitiei valoare_achizitie act_instrainare data_incetare
  tip_teren categorie_teren suprafata_teren numar_cadastral tip_cladire destinatie_cladire tip_pereti suprafata
  suprafata_mp cu_instalatii valoarea_cladirii an_constructie locuit activitati_economice
  tip_mijloc_transport tip_mijloc_transport_tonaj tip_moped tip_transport_apa marca serie_sasiu serie_motor serie_mtr
  capacitate_cilindrica anul_fabricatiei an_fabricatie masa_autorizata tip_suspensie hybrid electric
  categorie_scutire tip_scutire suma_solicitata tip_impozit_solicitare metoda_restituirii
  numar_persoane data_inceput data_sfarsit luna_declaratiei tip_amplasament tipListaBilete denumire_spectacol
  vanzari_incasarea_biletelor vanzari_contravaloarea_timbrelor sume_cedate_scopuri_umanitare incasari_impozitabile
  cota_impozit
`)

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

/** The groups that answers are written into. */
export const blankGroups = () => ({
  informatii: {
    ...blank(SINGLE_ANSWERS),
    coproprietari: [],
    imputerniciti: [],
    bilete_abonamente: [],
    tip_taxa: [{ id: 0, ...blank(words('tip_taxa data_inceput data_sfarsit suprafata observatii')) }],
    contracte_publicitate: [
      { id: 0, ...blank(words('contract data_inceput valoare luna_declaratiei beneficiar observatii')) },
    ],
  },
  identificare: blank([...PERSON, 'denumire', 'cui']),
  adresa_domiciliu: blank(ADDRESS),
  adresa_sediu: blank(ADDRESS),
  adresa_proprietate: blank([...STREET, 'observatii']),
  adresa_scutire: blank([...STREET, 'observatii']),
  notar: blank([...COMPANY, ...ADDRESS, 'observatii']),
  banca: blank(words('iban banca sucursala observatii')),
  date_identificare_proprietar_nou: blank([...words('nume prenume cnp observatii'), ...ADDRESS]),
  beneficiar: {
    ...blank([...PERSON, ...ADDRESS], 'pf_'),
    ...blank([...COMPANY, ...ADDRESS], 'pj_sediu_'),
    ...blank([...PERSON, ...ADDRESS], 'pj_reprezentant_'),
  },
  mc_gunoi: blank(words('ian feb mar apr mai iun iul aug sep oct nov dec')),
})

export const blankFiles = () => Object.fromEntries(FILE_KEYS.map((key) => [key, []]))
