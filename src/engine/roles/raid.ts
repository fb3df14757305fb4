export const RAID_ROLES = [] as const;
