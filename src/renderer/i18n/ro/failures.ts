export const failures = {
  unexpected:
    'Ne pare rău, am întâmpinat o problemă. Vă rugăm să încercați din nou. Dacă problema persistă, vă rugăm să ne contactați prin butonul de suport IT.',
  unreachable:
    'Ne pare rău, am întâmpinat o problemă: serverul nu poate fi contactat. Ce ați completat a rămas pe ecran. Vă rugăm să încercați din nou.',
  timeout:
    'Ne pare rău, am întâmpinat o problemă: serverul nu a răspuns la timp. Ce ați completat a rămas pe ecran. Vă rugăm să încercați din nou.',
  unconfirmed: 'Nu am primit confirmarea de la server, așa că este posibil ca operațiunea să fi reușit totuși.',
  'held-back': 'Acum nu s-a trimis nimic, pentru că o trimitere anterioară poate să fi ajuns.',
  serverSaid: 'Mesajul serverului: {{message}}',
  'session-renewed': 'Sesiunea expirase, așa că nu s-a înregistrat nimic. Am reînnoit-o: puteți trimite din nou.',
  'answer-too-large':
    'Răspunsul serverului este prea mare pentru a fi deschis aici. Vă rugăm să vă adresați unui ghișeu.',
  'request-too-large':
    'Serverul nu a primit datele, deoarece sunt prea mari. Alegeți un fișier mai mic sau scurtați textul, apoi încercați din nou.',
  'request-expired':
    'Serverul a refuzat operațiunea, deoarece a expirat. Încercați din nou. Dacă se repetă, ieșiți din cont și autentificați-vă din nou.',
  'too-many-requests':
    'Serverul a primit prea multe apeluri într-un timp scurt. Așteptați un minut, apoi încercați din nou.',
  'sign-in-way-unavailable':
    'Serverul nu a putut verifica datele de autentificare. Vă rugăm să vă adresați unui ghișeu.',
  /** Shown only in the other languages, above the backend's Romanian. */
  refused: 'Serverul a refuzat. Motivul:',
  refusedFields: 'Serverul nu a acceptat datele trimise:',
  'signed-out': 'Sesiunea a expirat. Vă rugăm să vă autentificați din nou.',
  forbidden: 'Această operațiune nu este disponibilă aici.',
  'invalid-input': 'Datele introduse nu au putut fi acceptate. Verificați-le și încercați din nou.',
  'not-found': 'Nu am găsit ce ați căutat.',
  'wrong-password': 'Parola nu este corectă.',
  'citizen-declined': 'Cetățeanul a renunțat, așa că nu s-a trimis nimic.',
  'citizen-display-lost': 'Ecranul cetățeanului s-a oprit, așa că nu s-a trimis nimic. Încercați din nou.',
  'citizen-paying': 'Cetățeanul plătește acum, așa că nu s-a trimis nimic. Încercați din nou după plată.',
  busy: 'Operațiunea este deja în curs.',
  cancelled: 'Operațiunea a fost anulată.',
  file: {
    empty: 'Fișierul este gol. Alegeți alt fișier.',
    'too-large':
      'Documentul are peste 10 MB chiar și micșorat. Adăugați mai puține pagini și trimiteți restul separat, sau depuneți-l la ghișeu.',
    'too-large-to-open': 'Fișierul este prea mare: are peste 100 MB. Alegeți un fișier mai mic.',
    'too-many-pixels':
      'Imaginea este prea mare: are peste 200 de megapixeli. Fotografiați sau scanați documentul la o rezoluție mai mică.',
    'too-many-pages':
      'Documentul are peste 100 de pagini. Împărțiți-l în fișiere de cel mult 100 de pagini și trimiteți restul ca răspuns la solicitare, sau depuneți-l la ghișeu.',
    'signed-envelope':
      'Fișierul este un plic semnat electronic (.p7s sau .p7m), pe care portalul nu îl primește. Cereți de la cine l-a semnat un PDF cu semnătura inclusă în el, sau depuneți fișierul la ghișeu, pe un stick USB.',
    'tiff-compression':
      'Fișierul este un TIFF cu o compresie pe care terminalul nu o poate citi, cum este ZSTD. Salvați-l sau scanați-l din nou ca PDF ori JPEG.',
    'too-complex':
      'Terminalul nu a reușit să pregătească fișierul. Încercați din nou, sau fotografiați ori scanați documentul la o rezoluție mai mică.',
    'wrong-type':
      'Fișierul nu este o imagine și nici un PDF. Alegeți o fotografie, o scanare sau documentul salvat ca PDF.',
    'cut-off':
      'Fișierul este incomplet sau deteriorat: poate că descărcarea ori copierea lui s-a întrerupt. Descărcați-l sau copiați-l din nou, ori alegeți alt fișier.',
    protected:
      'PDF-ul este protejat cu parolă, așa că funcționarii nu l-ar putea deschide. Alegeți o copie fără parolă, sau o fotografie ori o scanare a documentului.',
    signed:
      'Aici fișierele se unesc într-un singur PDF, iar asta ar anula semnătura electronică a unuia dintre ele. Lăsați aici doar fișierul semnat. Pe celelalte le puteți trimite apoi ca răspuns la solicitare.',
    'signed-too-large':
      'PDF-ul are peste 10 MB și este semnat electronic: micșorarea i-ar anula semnătura. Cereți o versiune mai mică de la cine l-a semnat, sau depuneți-l la ghișeu.',
    'not-joinable':
      'Aici fișierele se unesc într-un singur PDF, dar unul dintre ele este un formular electronic sau conține alte fișiere, care s-ar pierde. Lăsați-l aici singur. Pe celelalte le puteți trimite apoi ca răspuns la solicitare.',
    'not-uploaded':
      'Documentele atașate nu au putut fi încărcate, așa că nu s-a trimis nimic. Ce ați completat a rămas pe ecran. Vă rugăm să încercați din nou.',
    'not-viewable':
      'Documentul nu poate fi deschis aici, deoarece nu este un PDF sau o imagine. Îl puteți cere la ghișeu.',
    unreadable: 'Fișierul nu a putut fi citit. Încercați din nou sau alegeți alt fișier.',
  },
  device: {
    'printer-missing': 'Imprimanta nu este disponibilă. Vă rugăm să vă adresați unui ghișeu.',
    'printer-failed':
      'Imprimanta nu a putut tipări: poate este blocată sau nu mai are hârtie. Vă rugăm să vă adresați unui ghișeu.',
    'out-of-paper': 'Imprimanta nu mai are hârtie. Vă rugăm să anunțați personalul sau să cereți documentul la ghișeu.',
    'slips-only':
      'Acest document este în format A4 și nu poate fi tipărit aici: imprimanta tipărește doar bonuri. Îl puteți cere la ghișeu.',
    'page-limit':
      'Documentul depășește numărul de pagini care pot fi tipărite într-o vizită. Îl puteți cere la ghișeu.',
    'public-only':
      'Acest terminal nu tipărește documente cu date personale. Puteți fotografia ecranul sau puteți cere documentul la ghișeu.',
    'scanner-taken':
      'Dosarul acestui scaner este deja folosit de alt ghișeu. Cereți administratorului un dosar separat și alegeți până atunci alt mod de a adăuga documentul.',
    'scanner-missing': 'Scanerul nu este disponibil. Alegeți alt mod de a adăuga documentul.',
    'scanner-failed': 'Scanarea nu a reușit. Așezați din nou pagina și mai încercați o dată.',
    'feeder-empty': 'Nu este nicio foaie în tava scanerului. Așezați foile în tavă și încercați din nou.',
    'camera-failed': 'Camera nu a putut fi folosită. Alegeți alt mod de a adăuga documentul.',
    'stick-missing': 'Stickul USB nu poate fi citit. Introduceți-l din nou și nu îl scoateți până nu apare fișierul.',
    'disk-full': 'Nu s-a putut salva: discul este plin. Anunțați personalul.',
    'save-failed': 'Documentul nu a putut fi salvat. Încercați în alt loc.',
  },
}
