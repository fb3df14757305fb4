// Distances are in squares. Column c reaches from c up to c + 1, and the house lies below 0.
export const ROWS = 5;
export const COLS = 9;
/** Where a zombie has got into the house. */
export const DOOR = -0.8;
/** Where zombies step into the street. */
export const STREET = 9.8;
/** The far side of the street, where shots, flames and mowers stop. */
export const FAR_EDGE = COLS + 1;

/** Its speed is in squares a second. */
export const MOWER = { parked: -0.6, length: 0.6, speed: 4 } as const;
