export const LEGENDS_ROLES = [] as const;
