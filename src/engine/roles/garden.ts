export const GARDEN_ROLES = [
  ...['lane', 'swathe', 'gloaming', 'midnight', 'murk', 'floodwater', 'stalk', 'pallor'],
  ...['pipper', 'twinpip', 'gulpwort', 'daybell', 'wickbud', 'stump', 'puffball', 'bangroot', 'icemint'],
  ...['shambler', 'potter', 'jogger', 'leaper', 'grump', 'boiler', 'mossback', 'sexton', 'delver', 'usher', 'crier'],
] as const;
