/** One-time codes, in recovery, registration and sign-in. */
export const codes = {
  sentTo: 'Introduceți codul de 5 cifre trimis prin SMS la numărul {{phone}}.',
  failed: 'Codul nu a putut fi trimis. Apăsați „{{button}}” pentru a încerca din nou.',
  unknown: 'Nu știm dacă s-a trimis codul. Dacă îl primiți, introduceți-l mai jos. Dacă nu, apăsați „{{button}}”.',
  validity: 'Codul de activare este valabil 1h (o oră).',
  confirm: 'Confirmă codul',
  sms: {
    label: 'Cod SMS',
    sent: 'Introduceți codul de 5 cifre trimis prin SMS la numărul de telefon al contului.',
    resend: 'Retrimite SMS',
    resent: 'Codul a fost retrimis prin SMS.',
    tooSoon: 'Puteți trimite următorul cod prin SMS în aproximativ 1 minut.',
  },
  email: {
    label: 'Cod din email',
    sent: 'Introduceți codul de 5 cifre trimis la adresa de email a contului.',
    resend: 'Retrimite emailul',
    resent: 'Codul a fost retrimis prin email.',
    tooSoon: 'Puteți trimite următorul cod prin email în aproximativ 1 minut.',
  },
}
