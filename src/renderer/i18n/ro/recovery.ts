export const recovery = {
  title: 'Recuperare parolă',
  lead: 'Vă trimitem un cod prin SMS, apoi alegeți altă parolă. Țineți telefonul la îndemână.',
  steps: { identity: 'Datele contului', code: 'Codul primit', password: 'Alegerea parolei', done: 'Gata' },
  stepDone: '(pas încheiat)',
  next: 'Pasul următor',
  newPassword: 'Parola nouă',
  save: 'Schimbă parola',
  codeConfirmed: 'Cod confirmat cu succes. Vă rugăm să introduceți parola dorită.',
  congratulations: 'Felicitări! Actualizarea parolei s-a realizat cu succes.',
  updated: 'Parola a fost actualizată cu succes.',
  signInNow: 'Intrați direct, fără să scrieți parola',
  guards: {
    email: 'Emailul introdus nu este valid.',
    identity: 'Emailul sau CNP|CUI introdus nu este valid.',
    code: 'Vă rugăm să completați codul primit prin SMS.',
    token: 'Codul trimis nu este corect. Vă rugăm să încercați din nou.',
  },
  forgot: {
    title: 'Ați uitat parola?',
    lead: 'Scrieți adresa de email a contului. Pe pagina următoare vă cerem și CNP-ul sau CUI-ul.',
  },
}
