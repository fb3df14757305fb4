export interface Vow {
  name: string;
  text: string;
  /** What it adds to a floor's purse, in percent of the plain way's. */
  pay: number;
}

const TABLE = {
  hush: { name: 'Hush', text: 'Give up your senses in tunnels: only caves show clues.', pay: 100 },
  doubt: { name: 'Doubt', text: 'Give up the totals. Arrows come one at a time, so they tell nothing.', pay: 75 },
  thrift: { name: 'Thrift', text: 'Give up your spare arrows until the floor is cleared.', pay: 40 },
} as const satisfies Record<string, Vow>;

export type VowId = keyof typeof TABLE;
export const VOWS: Readonly<Record<VowId, Vow>> = TABLE;
export const VOW_IDS = Object.keys(TABLE) as VowId[];
