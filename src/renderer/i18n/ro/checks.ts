/** The questions that catch a slip or save typing: an unlikely answer, a press that would lose work, an asset on record. */
export const checks = {
  isRight: 'Este corect?',
  confirm: 'Da, este corect',
  correct: 'Nu, modific',
  allMended: 'Ați corectat tot. Puteți continua.',
  unlikely: {
    futureYear: 'Anul este în viitor.',
    futureDate: 'Data este în viitor.',
    farAhead: 'Data este peste mai mult de 10 ani.',
    longAgo: 'Este cu peste 100 de ani în urmă.',
    bornInFuture: 'Acest CNP are data nașterii în viitor.',
    bornLongAgo: 'Acest CNP este al unei persoane de peste 115 ani.',
    digitInName: 'Numele conține o cifră.',
    zero: 'Valoarea este zero.',
    veryLarge: 'Valoarea este neobișnuit de mare.',
    otherThanFine: 'Amenda figurează în evidența noastră cu altă sumă.',
    samePerson: 'Această persoană apare deja mai sus în listă.',
    ownTaxId: 'Este chiar CNP-ul sau CUI-ul dumneavoastră.',
    nothingSpecified: 'Nu ați scris la ce vă trebuie certificatul, deși scopul ales cere acest lucru.',
  },
  discard: {
    title: 'Ștergeți ce ați completat?',
    message: 'Ce ați completat aici nu a fost trimis și se va pierde.',
    everything:
      'Ce ați completat nu a fost trimis și se va pierde. Ștergem și ce ați scris pe celelalte pagini, apoi revenim la început.',
    confirm: 'Da, șterge',
    keep: 'Nu, păstrează',
  },
  dropped: {
    lead: 'Cu această alegere nu mai este nevoie de următoarele, așa că le ștergem din cerere:',
    paper: 'Fișierele de la „{{label}}”',
  },
  assets: {
    looking: 'Căutăm bunurile dumneavoastră în evidență…',
    lead: 'Este unul dintre bunurile dumneavoastră? Alegeți-l și completăm noi ce știm despre el.',
    more: 'Mai sunt {{number}}. Le găsiți cu ajutorul căutării.',
    replace: 'Datele din evidență vor înlocui ce ați scris despre acest bun.',
  },
  leave: {
    title: 'Ieșiți fără să trimiteți?',
    message: 'Ați început ceva ce nu ați trimis încă. Dacă ieșiți acum, ce ați completat se pierde.',
    confirm: 'Da, ies',
    stay: 'Nu, rămân',
  },
}
