export const RECOVERY_FAQS = [
  {
    title: 'Nu am primit codul prin SMS. Ce fac?',
    description:
      '<p>Mesajul poate întârzia <strong>câteva minute</strong>. Dacă nu sosește:</p><ol><li>verificați ultimele cifre ale numărului afișat;</li><li>cereți retrimiterea codului.</li></ol>',
  },
  {
    title: 'Cât timp este valabil codul?',
    description: '<p>Codul este valabil <strong>o oră</strong>. Un cod nou îl anulează pe cel vechi.</p>',
  },
  {
    title: 'Mi-am schimbat numărul de telefon sau adresa de email',
    description:
      '<p>Trimiteți o solicitare prin <em>Suport online</em> și includeți:</p><ul><li>o copie a actului de identitate;</li><li>noile date de contact.</li></ul>',
  },
  {
    title: 'Ce cod folosesc pentru contul unei firme?',
    description: '<p>Folosiți <strong>CUI-ul firmei</strong>, nu CNP-ul reprezentantului.</p>',
  },
]

export const ANNOUNCEMENTS = [
  {
    daysAgo: 2,
    title: 'Bonificație de 10% pentru plata integrală',
    description:
      '<p>Plătiți impozitul pe tot anul până la <strong>31 martie</strong> și primiți o reducere de 10%.</p>',
  },
  {
    daysAgo: 9,
    title: 'Certificatul fiscal, fără drum la ghișeu',
    description: '<p>Cereți certificatul din cont și îl primiți în cel mult <strong>două zile lucrătoare</strong>.</p>',
  },
  {
    daysAgo: 20,
    title: 'Programul ghișeelor',
    description: '<ul><li>Luni – joi: 8:30 – 16:30</li><li>Vineri: 8:30 – 14:00</li></ul>',
  },
]
