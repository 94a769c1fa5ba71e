export const address = {
  home: {
    title: 'Home address',
    add: 'Add an address',
    edit: 'Change the address',
    none: 'You have no saved home address yet.',
  },
  office: {
    title: 'Registered office',
    add: 'Add a registered office',
    edit: 'Change the registered office',
    none: 'You have no saved registered office yet.',
  },
  fields: {
    countyId: 'County',
    town: 'Town',
    sector: 'Sector',
    street: 'Street',
    number: 'Number',
    building: 'Building',
    staircase: 'Staircase',
    floor: 'Floor',
    flat: 'Flat',
    remarks: 'Remarks',
  },
  required: 'Choose or add an address',
  save: 'Save the address',
  saved: 'The address has been saved.',
}
