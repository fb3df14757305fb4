// Letters and digits are the raiders' alone, and the village is all shapes, so the sides differ without colour.
export const LETTERS = {
  king: 'K',
  queen: 'Q',
  barbarian: 'B',
  archer: 'A',
  balloon: 'O',
  guard: 'G',
  sapper: 'S',
} as const;

/** Each is the whole building and then the hurt one. */
export const SHAPES = { hut: '▲△', cannon: '●○', tower: '◆◇', mortar: '■□' } as const;
export const ASCII_SHAPES = { hut: '&%', cannon: '@@', tower: '$$', mortar: '??' } as const;
