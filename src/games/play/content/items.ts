/** The most precious first. */
export const GEMS = ['diamond', 'ruby', 'sapphire', 'emerald'] as const;
export type Gem = (typeof GEMS)[number];
export type Treasure = Record<Gem, number>;

export const ITEMS = [...GEMS, 'arrow'] as const;
export type Item = (typeof ITEMS)[number];

export const PLURALS: Readonly<Record<Item, string>> = {
  diamond: 'diamonds',
  ruby: 'rubies',
  sapphire: 'sapphires',
  emerald: 'emeralds',
  arrow: 'arrows',
};
