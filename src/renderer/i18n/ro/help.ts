export const help = {
  problem:
    'Am întâmpinat o problemă în procesarea informațiilor dumneavoastră. Vă rugăm să încercați din nou sau să reveniți mai târziu.',
  faq: {
    title: 'Întrebări frecvente',
    note: 'Vă rugăm să citiți întrebările de mai jos. Apăsați pe o întrebare ca să vedeți răspunsul.',
    notLoaded: 'Întrebările nu au putut fi încărcate.',
  },
  support: {
    title: 'Suport online',
    faqsFirst:
      'Căutați mai întâi răspunsul în întrebările frecvente. Dacă problema persistă, trimiteți-ne o solicitare de suport.',
    openForm: 'Completează solicitarea online',
    backToFaqs: 'Înapoi la întrebări',
    warning:
      'Suportul online este doar pentru probleme de autentificare în contul de pe portal, de exemplu schimbarea telefonului sau a emailului. Celelalte solicitări se închid fără soluționare și trebuie depuse după autentificare: declararea unei clădiri, a unui teren sau a unui autoturism, scoaterea din evidență a unui autoturism, certificatul fiscal.',
    warningSignedIn:
      'Suportul online este doar pentru probleme cu autentificarea și contul de pe portal. Celelalte solicitări se închid fără soluționare și trebuie depuse din meniu, la „Adaugă solicitare”: declararea unei clădiri, a unui teren sau a unui autoturism, scoaterea din evidență a unui autoturism, certificatul fiscal.',
    fields: {
      surname: 'Nume',
      firstName: 'Prenume',
      phone: 'Telefon',
      email: 'Email',
      remarks: 'Observații',
      attachments: 'Documente sau fotografii',
    },
    remarksHint: 'Descrieți problema. Nu scrieți parola.',
    send: 'Trimite solicitarea',
    sent: 'Solicitarea dumneavoastră cu numărul {{reference}} a fost trimisă cu succes.',
    sentWithoutNumber: 'Solicitarea dumneavoastră a fost trimisă.',
    unconfirmed:
      'Am întâmpinat o problemă în procesarea informațiilor dumneavoastră: nu am primit confirmarea. Este posibil ca solicitarea să fi fost înregistrată. Așteptați un răspuns sau întrebați la ghișeu înainte să o trimiteți din nou.',
    maybeSent:
      'Trimiterea anterioară este neconfirmată. Dacă trimiteți din nou, solicitarea poate fi înregistrată de două ori.',
  },
}
