/** What a wall to the north, east, south or west adds to the number of a wall's picture. */
export const JOIN_BITS = [1, 2, 4, 8];

/** Each list here goes from sound to ruined. At one character a tile, a wall has a picture for each set of joins. */
export const WALLS = ['═║═╚║║╔╠═╝═╩╗╣╦╬', '─│─└││┌├─┘─┴┐┤┬┼', ':'.repeat(16)];
export const STONES = ['▒', '░', ':'];
export const ASCII_WALLS = ['#', '+', ':'];

/** One picture for each size of tile. */
export const HALLS = [
  [
    ['/▲▲\\', 'TOWN', 'HALL'],
    ['/▲▲▲▲▲▲\\', '║ TOWN ║', '╚═HALL═╝'],
    ['  /▲▲\\  ', ' /▲▲▲▲\\ ', '/▲▲▲▲▲▲\\', '║ TOWN ║', '║ HALL ║', '╚══██══╝'],
  ],
  [
    ['/▲ \\', 'town', 'hall'],
    ['/▲ ▲▲ ▲\\', '│ town │', '└─hall─┘'],
    ['  / ▲\\  ', ' /▲  ▲\\ ', '/▲ ▲▲ ▲\\', '│ town │', '│ hall │', '└──██──┘'],
  ],
  [
    ['. ,.', 'town', 'hall'],
    ['/ .  , .', ': town :', ':.hall.:'],
    ['        ', ' /  .   ', '/ .  , .', ': town :', ': hall :', ':..██..:'],
  ],
];
