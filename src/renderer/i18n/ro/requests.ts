export const requests = {
  status: 'Stare',
  noStatus: 'Stare necunoscută',
  noSubject: 'Solicitare',
  numbered: 'Nr. {{number}}',
  numberedTwice: 'Nr. {{number}} (solicitarea {{id}})',
  filedOn: 'depusă la {{date}}',
  updatedOn: 'actualizată la {{date}}',
  none: 'Nu ați depus încă nicio solicitare.',
  list: {
    search: 'Caută după număr sau subiect',
    anyStatus: 'Toate',
    count_one: 'O solicitare',
    count_few: '{{count}} solicitări',
    count_other: '{{count}} de solicitări',
    noMatch: 'Nicio solicitare nu se potrivește căutării.',
    showAll: 'Arată toate solicitările',
    fileOne: 'Depune o cerere',
  },
  one: {
    back: 'Înapoi la listă',
    missing: 'Solicitarea nu a fost găsită în contul dumneavoastră. Alegeți una din listă.',
    number: 'Număr de înregistrare',
    applicant: 'Solicitant',
    filed: 'Depusă la',
    updated: 'Ultima actualizare',
    lastMessage: 'Ultimul mesaj de la Direcția de taxe',
    history: 'Istoric',
    noMessages: 'Nu există încă mesaje la această solicitare.',
    from: { citizen: 'Dumneavoastră', office: 'Direcția de taxe' },
    openDocument: 'Deschide {{name}}',
    unnamedDocument: 'documentul',
  },
  reply: {
    title: 'Scrieți-ne despre această solicitare',
    text: 'Mesaj',
    textHint: 'Puteți trimite și doar un document, fără mesaj.',
    file: 'Document atașat',
    send: 'Trimite mesajul',
    sent: 'Mesajul a fost trimis.',
  },
  lost: {
    request: {
      unknown: 'Nu știm dacă cererea a fost înregistrată',
      notYet: 'Nu știm dacă cererea a fost înregistrată: deocamdată nu apare în lista dumneavoastră',
      absent: 'Cererea nu a fost înregistrată: nu apare în lista dumneavoastră',
      filed: 'O astfel de cerere a fost deja înregistrată',
    },
    reply: {
      unknown: 'Nu știm dacă mesajul a ajuns',
      notYet: 'Nu știm dacă mesajul a ajuns: deocamdată nu apare în istoric',
      absent: 'Mesajul nu a ajuns: nu apare în istoric',
      filed: 'Un astfel de mesaj a ajuns deja',
    },
    filedAs: 'O astfel de cerere a fost deja înregistrată cu numărul {{number}}',
    advice: {
      unknown:
        'Nu am primit confirmarea de la server și nu am putut afla ce s-a întâmplat. Am păstrat ce ați completat. Dacă trimiteți din nou, verificăm mai întâi încă o dată.',
      notYet:
        'Nu am primit confirmarea la timp, iar serverul poate să mai lucreze. Am păstrat ce ați completat. Așteptați un minut și trimiteți din nou: verificăm mai întâi încă o dată.',
      absent:
        'Nu am primit confirmarea de la server, așa că am verificat. Am păstrat ce ați completat și puteți trimite din nou.',
      filed: 'Nu am trimis nimic acum și nu este nevoie să trimiteți din nou.',
    },
    checkList: 'Verifică lista solicitărilor',
  },
  resend: {
    title: 'Trimiteți din nou?',
    unknown:
      'O trimitere anterioară a rămas neconfirmată. Dacă a ajuns, va fi înregistrată de două ori. Trimiteți din nou doar dacă ați verificat că lipsește.',
    filed: 'O trimitere anterioară de acest fel a ajuns deja. Trimiteți din nou doar dacă aveți nevoie de încă una.',
    filedAs:
      'O astfel de cerere a fost deja înregistrată cu numărul {{number}}. Trimiteți din nou doar dacă aveți nevoie de încă una.',
    confirm: 'Am verificat, trimite',
  },
}
