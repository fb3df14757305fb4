export const RAID_ROLES = [
  'warband',
  'frenzy',
  'homestead',
  'menace',
  'crossfire',
  'pond',
  'courtyard',
  'thatch',
] as const;
