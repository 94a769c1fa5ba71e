/** One-time codes, in recovery, registration and sign-in. */
export const codes = {
  sentTo: 'Introduceți codul de 5 cifre trimis prin SMS la numărul {{phone}}.',
  failed: 'Codul nu a putut fi trimis. Apăsați „{{button}}” pentru a încerca din nou.',
  unknown: 'Nu știm dacă s-a trimis codul. Dacă îl primiți, introduceți-l mai jos. Dacă nu, apăsați „{{button}}”.',
  held: 'Introduceți codul de 5 cifre pe care l-ați primit deja. Nu am trimis altul.',
  validity: 'Codul de activare este valabil 1h (o oră).',
  haveOne: 'Am deja un cod',
  confirm: 'Confirmă codul',
  sms: {
    label: 'Cod SMS',
    sent: 'Introduceți codul de 5 cifre trimis prin SMS la numărul de telefon al contului.',
    wrongAddress:
      'Numărul este greșit sau nu îl mai aveți? Cereți schimbarea lui la un ghișeu, cu actul de identitate, sau prin „Suport online”, de pe prima pagină.',
    resend: 'Retrimite SMS',
    resent: 'Codul a fost retrimis prin SMS.',
    tooSoon: 'Puteți trimite următorul cod prin SMS în aproximativ 1 minut.',
  },
  email: {
    label: 'Cod din email',
    sent: 'Introduceți codul de 5 cifre trimis la adresa de email a contului.',
    wrongAddress:
      'Adresa este greșită sau nu o mai folosiți? Cereți schimbarea ei la un ghișeu, cu actul de identitate, sau prin „Suport online”, de pe prima pagină.',
    resend: 'Retrimite emailul',
    resent: 'Codul a fost retrimis prin email.',
    tooSoon: 'Puteți trimite următorul cod prin email în aproximativ 1 minut.',
  },
}
