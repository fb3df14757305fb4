export const GARDEN_ROLES = [] as const;
