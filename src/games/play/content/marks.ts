/** What a player can mark a place as, in the order that repeated marking takes them. */
export const MARKS = ['monster', 'safe'] as const;
export type Mark = (typeof MARKS)[number];
