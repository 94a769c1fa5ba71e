export const office = {
  closedToday: 'Astăzi ghișeele sunt închise',
  outage: {
    title: 'Acum nu puteți intra în cont, plăti sau depune solicitări la acest terminal',
    text: 'Legătura cu serverul direcției este întreruptă. Terminalul își revine singur imediat ce se reface.',
    papers: { title: 'Ce acte îmi trebuie?', hint: 'Pașii și actele pentru situația dumneavoastră' },
  },
  taxYear: {
    title: 'Până când se plătește',
    due: {
      ahead_one: 'Impozitele din {{year}} pe clădiri, terenuri și vehicule se plătesc până la {{ahead}}.',
      ahead_few: 'Impozitele din {{year}} pe clădiri, terenuri și vehicule se plătesc în rate, până la {{ahead}}.',
      ahead_other: 'Impozitele din {{year}} pe clădiri, terenuri și vehicule se plătesc în rate, până la {{ahead}}.',
      between_one:
        'Pentru impozitele din {{year}} pe clădiri, terenuri și vehicule, termenul de {{passed}} a trecut. Urmează {{ahead}}.',
      between_few:
        'Pentru impozitele din {{year}} pe clădiri, terenuri și vehicule, termenele de {{passed}} au trecut. Urmează {{ahead}}.',
      between_other:
        'Pentru impozitele din {{year}} pe clădiri, terenuri și vehicule, termenele de {{passed}} au trecut. Urmează {{ahead}}.',
      passed_one: 'Pentru impozitele din {{year}} pe clădiri, terenuri și vehicule, termenul de {{passed}} a trecut.',
      passed_few: 'Pentru impozitele din {{year}} pe clădiri, terenuri și vehicule, termenele de {{passed}} au trecut.',
      passed_other:
        'Pentru impozitele din {{year}} pe clădiri, terenuri și vehicule, termenele de {{passed}} au trecut.',
    },
    discount: {
      ahead: 'Bonificația, unde se acordă, este pentru plata întregului an până la {{day}}.',
      passed: 'Ultima zi pentru bonificație a fost {{day}}.',
    },
    smallPrint:
      'Un impozit de cel mult 50 de lei pe an se plătește întreg la primul termen. După termen se adaugă majorări de întârziere. Amenzile și parcarea au termenele lor.',
    signIn: 'Intrați în cont ca să vedeți sumele dumneavoastră',
    toPayments: 'Mergeți la plată',
  },
  staff: {
    posted: 'Anunțurile personalului',
    none: 'Personalul nu a publicat niciun anunț.',
    fromConfig: 'Anunțurile din configurație se schimbă doar în configurație.',
    shownFrom: 'Apare de la {{day}}.',
    shownUntil: 'Rămâne până la {{day}}, inclusiv.',
    untilRemoved: 'Rămâne până este retras.',
    remove: 'Retrageți anunțul',
    new: 'Un anunț nou',
    ro: 'Textul în română',
    en: 'Textul în engleză',
    from: 'Prima zi',
    until: 'Ultima zi',
    endsTooEarly: 'Ultima zi nu poate fi înainte de astăzi sau de prima zi',
    post: 'Publicați anunțul',
    full: 'Nu mai încap anunțuri pe ecran. Retrageți mai întâi unul.',
    reach: {
      shared: 'Gata. Celelalte terminale preiau schimbarea între două vizite.',
      here: 'Gata. Schimbarea este doar pe acest terminal, pentru că nu are un dosar comun.',
      waiting:
        'Schimbarea este deocamdată doar pe acest terminal. Dosarul comun nu răspunde; o va primi când își revine.',
    },
  },
  followUp: {
    code: 'Cod QR pentru trimiterea actelor',
    portal:
      'Aveți acte doar pe telefon? Scanați codul, intrați în cont pe {{portalUrl}} și atașați-le la această solicitare.',
    question: 'Aveți acte doar pe telefon? Scanați codul.',
    email: 'Ne puteți scrie la {{email}}, menționând numărul {{number}}.',
    subject: 'Solicitarea {{number}}',
  },
  about: 'Bunul',
  awaitsBooking: {
    title: 'Așteptați înregistrarea plății',
    text: 'Cerut acum, certificatul poate arăta încă datoria și poate opri vânzarea sau cumpărarea. Reveniți când suma nu mai apare de plată: durează cel mult 3 zile.',
    later: 'Revin mai târziu',
    anyway: 'Cer totuși certificatul acum',
  },
  assets: {
    lead: 'Vehiculele, clădirile și terenurile înregistrate la direcție pe numele dumneavoastră.',
    none: 'Nu am găsit bunuri înregistrate pe numele dumneavoastră.',
    missing: 'Lipsește un bun?',
    replace: 'Ați început deja acest formular cu alte date. Îl luați de la început pentru bunul ales?',
    jobs: {
      certificate: 'Cereți certificatul fiscal',
      remove: 'Scoateți-l din evidență',
      change: 'Declarați o vânzare sau o modificare',
      relief: 'Cereți o reducere sau o scutire',
      correct: 'Corectați datele',
    },
  },
  sum: {
    title: 'De ce această sumă?',
    parts: {
      current: 'Ce a rămas de plată din suma stabilită pentru acest an.',
      arrears: 'Ce a rămas neplătit din anii trecuți.',
      lateCharges: 'Se adaugă pentru întârziere și cresc până la plată.',
      discount: 'Reducerea pentru plata din timp a întregului an.',
    },
    due: 'De plată',
    otherTotal:
      'Părțile primite de la direcție nu dau exact această sumă. La ghișeu puteți afla de unde vine diferența.',
    lastYear: 'Anul trecut ați plătit, sub aceeași denumire: {{payments}}.',
    paidOn: '{{sum}} la {{date}}',
    explanation: 'Ce spune direcția despre sumele din acest an',
  },
}
