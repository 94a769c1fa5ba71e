export const documents = {
  print: 'Tipărește',
  printing: 'Se tipărește…',
  takePrintoutTitle: 'Luați hârtia din imprimantă',
  takePrintout:
    'Documentul a fost trimis la imprimantă. Așteptați toate paginile și luați-le: conțin datele dumneavoastră.',
  handPrintoutOver:
    'Documentul a fost trimis la imprimantă. Luați toate paginile și înmânați-le cetățeanului. Dacă nu ies, ștergeți lucrarea din coada imprimantei.',
  save: 'Salvează',
  saved: 'Documentul a fost salvat.',
  noSlip: {
    'out-of-paper': 'Imprimanta nu mai are hârtie',
    'public-only': 'Acest terminal nu tipărește documente cu date personale',
    unavailable: 'Imprimanta nu funcționează acum',
    payment: 'Puteți plăti, dar dovada nu poate fi tipărită aici. O veți vedea pe ecran și o puteți fotografia.',
    filing:
      'Puteți trimite solicitarea, dar confirmarea nu poate fi tipărită aici. O veți vedea pe ecran și o puteți fotografia.',
  },
  viewer: {
    content: 'Conținutul documentului',
    page: 'Pagina {{page}} din {{pages}}',
    previous: 'Pagina anterioară',
    next: 'Pagina următoare',
    zoomIn: 'Mărește',
    zoomOut: 'Micșorează',
    noText: 'Această pagină este o imagine și nu are text care să poată fi citit.',
    damaged: 'Documentul este deteriorat și nu poate fi deschis. Îl puteți cere la ghișeu.',
    protected: 'Documentul este protejat cu parolă și nu poate fi deschis aici. Îl puteți cere la ghișeu.',
    xfaForm:
      'Acest document este un formular electronic (XFA), care nu poate fi afișat întreg aici. Îl puteți cere la ghișeu.',
    pageDamaged: 'Această pagină este deteriorată și nu poate fi afișată.',
  },
  confirmation: {
    number: 'Numărul solicitării',
    keep: 'Păstrați acest număr. Îl găsiți și în „Solicitările mele”.',
    registration: 'Număr de înregistrare',
    ownId: 'Codul intern al solicitării: {{id}}',
    noRegistration:
      'Numărul de înregistrare, după care se caută solicitarea la ghișeu, va apărea în „Solicitările mele”.',
    print: 'Tipărește confirmarea',
    show: 'Vezi confirmarea',
    title: 'Confirmare de depunere',
    date: 'Data eliberării',
    attached: 'Acte atașate',
    stillToSend: 'Acte pe care le mai aveți de trimis',
    applicant: 'Solicitant',
    subject: 'Obiectul solicitării',
    note: 'Puteți urmări solicitarea și citi răspunsul în contul dumneavoastră, la „Solicitările mele”.',
  },
}
