/** About something that was sent earlier and may have arrived. */
export const sending = {
  ask: 'Trimiteți din nou?',
  askUnchecked: 'Trimiteți pentru prima dată?',
  unanswered: 'Trimiterea din {{when}} a rămas fără un răspuns clar de la server.',
  accepted: 'Serverul a primit deja o astfel de trimitere pe {{when}}.',
  unchecked: 'Acum nu putem verifica dacă ați mai trimis același lucru de la un terminal al nostru în ultimele zile.',
  risk: 'Dacă a ajuns deja o dată și trimiteți acum, se poate înregistra de două ori.',
  confirm: 'Am verificat, trimite',
  kept: 'Am păstrat ce ați completat. Dacă trimiteți din nou, ne uităm mai întâi încă o dată.',
  checkList: 'Verifică lista solicitărilor',
  request: {
    unknown: 'Nu știm dacă solicitarea a fost înregistrată',
    sentBefore: 'Ați mai trimis o astfel de solicitare',
    mayBe: 'Vedeți dacă este printre aceste solicitări din contul dumneavoastră:',
    notYet: 'Deocamdată nu apare în lista dumneavoastră, dar mai poate apărea în următoarele 10 minute.',
    unread: 'Nu am putut citi lista solicitărilor dumneavoastră.',
    recognise: 'Aceasta este',
  },
  reply: {
    unknown: 'Nu știm dacă mesajul a ajuns',
    sentBefore: 'Ați mai trimis un astfel de mesaj',
    mayBe: 'Vedeți în istoric dacă este printre aceste mesaje ale dumneavoastră:',
    notYet: 'Deocamdată nu apare în istoric, dar mai poate apărea în următoarele 10 minute.',
    unread: 'Nu am putut citi istoricul.',
    recognise: 'Acesta este',
    found: 'Mesajul este în istoric.',
    foundOther: 'Mesajul de atunci este în istoric. Ce aveți scris acum nu a fost trimis.',
  },
  address: {
    mayBe: 'Vedeți dacă este printre aceste adrese din contul dumneavoastră:',
    notYet: 'Deocamdată nu apare printre adresele dumneavoastră, dar mai poate apărea în următoarele 10 minute.',
    unread: 'Nu am putut citi adresele dumneavoastră.',
  },
  found: {
    title: 'Solicitarea este înregistrată',
    notSent: 'Ce ați completat acum nu a fost trimis',
    offerPapers:
      'Solicitarea de mai sus poate avea alte răspunsuri și alte acte. Puteți trimite actele de acum ca răspuns la ea.',
    offerReply:
      'Solicitarea de mai sus poate avea alte răspunsuri. Ca să schimbați ceva, deschideți-o și scrieți-ne un mesaj.',
    sendPaper: 'Trimite ca răspuns: {{label}}',
    paperSent: 'Trimis ca răspuns: {{label}}',
    open: 'Deschide solicitarea',
    back: 'Înapoi la formular',
  },
}
