// The everyday words that the search understands, in both languages. Regular endings are left to the stemmers.

/** Each entry is one meaning, and the words and phrases that have it. A word may have several meanings. */
export const MEANINGS = [
  // What people own.
  `vehicul, mașină, auto, automobil, autoturism, autovehicul, motocicletă, motor, moto, remorcă, rulotă, dubă,
   dubiță, autoutilitară, microbuz, tractor, mijloc de transport, dacia, logan, bmw, audi, ford, opel, skoda,
   renault, toyota, mercedes, volkswagen, vw, golf, passat, hyundai, peugeot, fiat, volvo, tesla, suv, rablă, duster, sandero, matiz,
   cielo, nissan, mazda, honda, suzuki, kia, citroen, rulote, autorulotă, autobuz, bus, camper, pickup,
   vehicle, car, motorcycle, motorbike, van, trailer, caravan`,
  'camion, camioane, autocamion, tir, cap tractor, marfă, basculantă, cisternă, semiremorcă, autotren, tonaj, tone, lorry, truck, hgv, tonnes',
  'moped, scuter, scutere, motoretă, atv, trotinetă, motoscuter, vespa, piaggio, mobra, scooter, quad',
  'barcă, bărci, ambarcațiune, șalupă, iaht, velier, skijet, scuter de apă, luntre, caiac, navă, vapor, dinghy, kayak, vessel, boat, watercraft, yacht, jet ski',
  `clădire, casă, case, apartament, garsonieră, locuință, imobil, vilă, garaj, hală, bloc, construcție, mansardă,
   anexă, boxă, magazie, cabană, birou, depozit, cameră, loc de parcare, spațiu comercial, proprietate, apart, ap, warehouse,
   condo, cottage, building,
   house, houses, home, flat, apartment, studio, garage, property, real estate`,
  'teren, pământ, lot, parcelă, curte, grădină, intravilan, extravilan, land, plot, field, garden, yard',
  'bunuri, bunurile, ce dețin, ce am pe nume, rol fiscal, matricolă, assets, what i own, what do i own',

  // What happened.
  `cumpărat, cumpăr, cumpărare, achiziție, achiziționat, dobândit, dobândire, luat, adus, importat, leasing,
   pe numele meu, pe nume, noul proprietar, second hand, la mâna a doua, semnat, intabulare, devenit proprietar,
   homeowner, just got, picked up, proprietar nou, bought, buy, purchase, acquired, imported, new owner, in my name`,
  'urmează, vreau să cumpăr, înainte să cumpăr, voi cumpăra, about to buy, want to buy, going to buy, before buying',
  'nou, nouă, mutat, moved, new',
  'primit, cadou, dăruit, dar de nuntă, given, gift, received',
  'donație, donat, donez, donation, donated',
  'construit, construiesc, ridicat, extindere, built, build, extension',
  'străinătate, germania, italia, spania, import, abroad, germany',
  `vândut, vând, vinde, vindem, vindeți, vânzare, înstrăinare, înstrăinat, nu mai am, nu mai dețin, am dat, scap de, renunțat,
   exportat, cumpărător, cumpărat cineva, nu mai e, cedat, buyer, dispose, anymore, on the market, exported, traded,
   sold, sell, sale, no longer, get rid, got rid, gave away`,
  `casat, casare, casez, rabla, fier vechi, remat, dezmembrat, dezmembrări, furat, furt, daună totală, accident,
   accidentat, crashed, totalled, distrus, ars, scufundat, incendiu, epavă, sank, sunk, burnt, destroyed, junk, scrap, scrapyard, stolen, written off, wrecked`,
  'demolat, demolare, dărâmat, prăbușit, knocked down, torn down, demolish, demolition',
  `deces, decedat, murit, moarte, mort, moartă, defunct, răposat, s-a stins, s-a prăpădit, înmormântare, văduvă,
   nu mai este, nu mai trăiește, pierdut soțul, bereavement, my late, died, die, dying, death, dead, deceased, passed away,
   funeral, widow`,
  `moștenire, moștenit, moștenitor, moștenesc, succesiune, succesoral, testament, rămas de la, lăsat, estate,
   inheritance, inherit, heir, succession, probate, left me`,
  `rudă, tata, tatăl, mama, părinte, părinți, bunic, bunica, soț, soțul, soție, frate, soră, fiu, fiică, copil,
   socru, soacră, vecin, prieten, son, daughter, uncle, aunt, friend, unchi, mătușă, relative, father, dad, mother,
   mum, mom, parent, grandmother, grandfather, grandma, husband, wife, brother, sister`,
  'notar, notariat, notary',

  // What they want.
  `declarare, declar, declarație, înregistrare, înregistrez, înscriere, înscriu, impunere, luare în evidență,
   deschidere rol, deschid rol, declare, declaration, register, registration`,
  'înmatriculare, înmatriculez, transcriere, numere roșii, numere, drpciv, talon, number plates',
  `radiere, radiez, radiat, scoatere, scot, scos, scoate, ștergere, șterg, încetare, de pe numele meu, închidere rol,
   închid rolul, de pe rol, remove, removal, deregister, unregister, off my name, off the`,
  `certificat, cert, atestare, extras, caf, cazier fiscal, nu am datorii, fără datorii, plata la zi, taxele la zi,
   impozitele la zi, nu datorez, certificate, clearance, extract, no debts`,
  'adeverință, dovadă, dovezi, proof, attestation',
  'locativ, nu dețin, nu am casă, nu am locuință, anl, locuință socială, bursă, housing, do not own',
  `istoric, arhivă, anterior, foști, fostul, a fost proprietar, au fost proprietari, cine a deținut, înaintea mea,
   vechiul proprietar, vechii proprietari, who owned, before me, history, archive, previous, former, past`,
  'plată, plăți, plătesc, plătit, plăti, plătim, achit, achitare, pay, paid, payment, settle',
  `datorie, sold, datorez, dator, restanță, restanțe, debit, penalități, majorări, scadență, cât am de, cât costă,
   obligații, bonificație, termen de plată, outstanding, deadline, debt, owe, due, arrears, bill, balance, overdue,
   how much`,
  'impozit, taxă, taxe, dări, gunoi, salubritate, council tax, road tax, tax, fee, duty',
  'parcare, loc de parcare, parking',
  'chitanță, recipisă, dovadă de plată, dovada plății, receipt, proof of payment',
  'amendă, amenzi, amendat, contravenție, proces verbal, radar, fine, fined, penalty, speeding, parking ticket',
  `anulare, anulat, anulez, scădere, încă apare, tot apare, figurează, câștigat procesul, câștigat în instanță,
   prescris, cancel, annulled, still shows`,
  `restituire, restitui, rambursare, returnare, înapoi, recuperez banii, recuperare bani, refund, reimburse, repay,
   înapoi în cont, banii în cont, money back, send back, give back, pay back, back to my`,
  `dublu, dublă, și eu și, amândoi, de două ori, de 2 ori, în plus, prea mult, plus, mai mulți bani, excedent,
   mai mult, suprasolvire, diferență, surplus, extra, excess, in credit, plătit greșit, plată greșită, din greșeală, twice, double, too much, overpaid,
   overpayment, overcharged, by mistake`,
  `compensare, compensez, altă datorie, alt impozit, în contul impozitului, anul viitor, la anul, reportare, mut banii,
   offset, another debt, my credit, next year, carry over, towards`,
  `scutire, scutit, reducere, facilitate, nu plătesc, mai puțin, gratuit, gratuitate, gratis, reabilitat,
   reabilitare, monument, micșorare, free, lower, exemption, exempt, relief, discount, reduction, waiver, pay less`,
  `handicap, dizabilitate, invalid, invaliditate, nevăzător, scaun cu rotile, bolnav, boală, orb, însoțitor, ill,
   sick, disability, disabled, handicapped, blind, wheelchair`,
  'veteran, revoluționar, război, deportat, persecutat, deținut politic, war',
  `pensionar, pensie, pensionat, bătrân, vârstnic, vârstă, de ani, years old, pensioner, pension, retired, retiree,
   elderly, senior`,
  `sărac, nevoiaș, venit mic, venituri, ajutor social, șomer, șomaj, nu am bani, nu îmi permit, nu pot să plătesc,
   nu pot plăti, cannot pay, can t pay, poor, income, unemployed, benefits, afford`,
  'consiliu, hcl, council',
  `greșit, greșeală, greșeli, eroare, erori, eronat, incorect, nu e corect, nu este corect, aiurea, nu e bun, nu corespunde,
   nu e a mea, nu e al meu, nu îmi aparține, typo, not right, not mine, wrong, mistake, error, incorrect, misspelled`,
  'corectare, corectez, rectificare, actualizare, actualizez, correct, correction, fix, update, amend',
  'schimbare, schimb, modificare, modific, change',
  `date, nume, adresă, domiciliu, mutat, suprafață, buletin, prenume, cnp, metri, surname, căsătorit, details, data,
   name, address, moved, area`,
  `contestație, contest, plângere, reclamație, nu sunt de acord, prea mare, nedrept, sesizare,
   recalculare, abuz, appeal, disagree, not agree, dispute, object, complaint,
   complain, challenge, too high, unfair`,
  `explicație, de ce, crescut, mărit, majorat, scumpit, calculat, prea mare, explain, why, increased, went up, gone up,
   too high`,
  'termen, scadență, până când, până la ce dată, bonificație, deadline, due date, when to pay, by when',
  'decizie, decision, assessment',
  `mediere, somație, executare, silită, poprire, poprit, sechestru, cont blocat, blocat contul, executoriu, executor,
   popri, eșalonare, mediation, summons, enforcement, garnishment, bailiff, seized, frozen`,
  `audiență, programare, întâlnire, director, șef, primar, conducere, mayor, vorbesc, discut, meeting, appointment,
   audience, manager, speak, talk`,
  `informații publice, interes public, 544, transparență, buget, instituție, cheltuit, cheltuieli, salarii,
   jurnalist, public information, freedom of information, foi, budget, spending, journalist`,
  'timbru, judiciar, instanță, tribunal, judecătorie, proces, divorț, stamp duty, court, lawsuit',
  'spectacol, concert, teatru, festival, eveniment, entertainment, theatre, event',
  'bilet, abonament, vizare, ticket, passes',
  'turism, turistic, turist, hotel, cazare, pensiune, hotelier, booking, airbnb, tourism, tourist, accommodation',
  'reclamă, publicitate, publicitar, advertising, advert',
  'afișaj, afiș, panou, banner, firmă luminoasă, display, billboard, poster, shop sign',
  `domeniu public, domeniului public, ocupare, terasă, trotuar, mese, tonetă, stradă, street, tables, chioșc, tarabă,
   șantier, schelă, container, public land, terrace, pavement, sidewalk, stall, scaffolding`,

  // The terminal and the office.
  `stadiu, stare, status, răspuns, urmăresc, soluționat, rezolvat, gata, verific, respins, număr de înregistrare,
   ready, news, aprobat, depus, dosar, cererea mea, cererile mele, solicitarea mea, solicitările mele, track, follow,
   progress, answer, reply, my request, my application`,
  'parolă, în cont, contul meu, password, my account',
  'telefon, email, mail, sun, phone, call',
  `program, adresa direcției, unde vă găsesc, orar, deschis, închis, ghișeu, ghișee, sediu, contact, ce oră,
   funcționar, lucrați, sâmbătă, număr de telefon, un om, o persoană, human, a person, phone number, hours, open,
   close, counter, office, clerk`,
  `numerar, cash, casierie, virament, transfer, iban, trezorerie, bancă, ordin de plată, ghișeul ro, fără cont,
   nu am cont, fără card, bank, without an account, no account`,
  `altcineva, altă persoană, plătesc pentru mama, plătesc pentru tata, plătesc pentru părinți, plătesc pentru soț,
   plătesc pentru soție, pay for my mother, pay for my father, în locul, someone else, somebody else, on behalf`,
  'parțial, o parte, rate, jumătate, part, partial, instalments, installments',
]

/** Common in questions of every kind, so they count for less. */
export const VAGUE_WORDS = 'impozit rudă nou primit schimbare'

/** They say nothing of what a person wants, and must not be taken for typos of words that do. */
export const FILLER_WORDS = `
  a acea aceasta această acest acel acolo acum ai aici al ale alt alta altă am an anul ani ar are as aș asta ăsta astăzi
  au avea avem aveți azi bună ca că când care cât câte ce cea cei cel cer cere cerere cereri ceva chiar cine cu cum da
  dacă dar de deja depun depune despre din dintre doar doresc două după e ea ei el era este eu fac face făcut fi fie
  foarte fost i ieri ii îi il îl îmi in în într între îți l la le lor lucru lui luna m ma mă mai mare mea mei mele meu
  mi mie mult ne nevoie ni nici niște noastră noi nostru nu o obțin ori pe pentru peste pot poate prin rog s sa să sau
  se si și sub sunt suntem său ta te tot toate trebuie trecut trecută un una unde unei unor unui va vă vechi veche vrea
  vreau vrem ziua act acte hârtii formular solicitare
  about after ago all also an and any apply as ask at be been before but by can could did do does don for form from get
  got had has have hello help her here his how if into is it its just last like make me month must my need no not of
  off old on one or our out over papers please recently request should so some t that the their them then there they
  this to under up us want was we week were what when where which who why will with would year yesterday you your`
