import type { OfficeInformation } from '../../shared/guide'

/** What the demo shows when its config says nothing of the office. All of it is invented. */
export const SAMPLE_OFFICE: OfficeInformation = {
  address: { ro: 'Strada Exemplului 1, București', en: 'Strada Exemplului 1, Bucharest' },
  phone: { ro: '021 000 0000', en: '021 000 0000' },
  hours: [
    { days: { ro: 'Luni – joi', en: 'Monday to Thursday' }, time: { ro: '8:30 – 16:30', en: '8:30 to 16:30' } },
    { days: { ro: 'Vineri', en: 'Friday' }, time: { ro: '8:30 – 14:00', en: '8:30 to 14:00' } },
  ],
  counters: [
    {
      name: { ro: 'Ghișeele 1 și 2', en: 'Counters 1 and 2' },
      handles: { ro: 'Clădiri, terenuri și succesiuni', en: 'Buildings, land and inheritances' },
    },
    { name: { ro: 'Ghișeul 3', en: 'Counter 3' }, handles: { ro: 'Vehicule', en: 'Vehicles' } },
    { name: { ro: 'Ghișeul 4', en: 'Counter 4' }, handles: { ro: 'Amenzi și restituiri', en: 'Fines and refunds' } },
  ],
  cashDesk: {
    ro: 'La parter, lângă intrare. Se poate plăti în numerar sau cu cardul.',
    en: 'On the ground floor, by the entrance. It takes cash and cards.',
  },
  transfer: {
    beneficiary: { ro: 'Direcția Exemplu', en: 'Direcția Exemplu' },
    accounts: [
      { purpose: { ro: 'Impozite', en: 'Taxes' }, iban: 'RO00XXXX0000000000000001' },
      { purpose: { ro: 'Amenzi', en: 'Fines' }, iban: 'RO00XXXX0000000000000002' },
    ],
  },
  paymentSite: 'https://plati.example',
}
