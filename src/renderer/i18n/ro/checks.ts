/** The questions that catch a slip: an unlikely answer, or a press that would lose what was typed. */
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
    samePerson: 'Această persoană apare deja mai sus în listă.',
    ownTaxId: 'Este chiar CNP-ul sau CUI-ul dumneavoastră.',
    nothingSpecified: 'Nu ați scris la ce vă trebuie certificatul, deși scopul ales cere acest lucru.',
  },
  discard: {
    title: 'Ștergeți ce ați completat?',
    message: 'Ce ați completat aici nu a fost trimis și se va pierde.',
    confirm: 'Da, șterge',
    keep: 'Nu, păstrează',
  },
  leave: {
    title: 'Ieșiți fără să trimiteți?',
    message: 'Ați început ceva ce nu ați trimis încă. Dacă ieșiți acum, ce ați completat se pierde.',
    confirm: 'Da, ies',
    stay: 'Nu, rămân',
  },
}
