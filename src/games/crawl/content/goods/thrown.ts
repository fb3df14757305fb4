import type { Item } from './item.ts';

// prettier-ignore
export const THROWN = {
  firepot: { name: 'firepot', kind: 'thrown', odds: 4,
    splash: { wide: true, leaves: 'fire', damage: 4, inflicts: { condition: 'burning', turns: 4 } },
    about: 'Thrown, it fills five squares with fire. Monsters there take 4 and burn.' },
  net: { name: 'net', kind: 'thrown', odds: 4, splash: { wide: true, leavesOnMiss: 'web', inflicts: { condition: 'held', turns: 4 } },
    about: 'Thrown, it holds the monsters on five squares for 4 turns, or a guardian for 2. If it catches none, it lies as webs.' },
  waterskin: { name: 'waterskin', kind: 'thrown', odds: 2,
    splash: { wide: true, leaves: 'water', inflicts: { condition: 'reeling', turns: 1 } },
    about: 'Thrown, it floods five squares, even fire or lava. Monsters there reel, and wade at half strength.' },
  oilflask: { name: 'oil flask', kind: 'thrown', odds: 2,
    splash: { wide: true, leaves: 'oil', inflicts: { condition: 'reeling', turns: 2 } },
    about: 'Thrown, it oils five squares, ready for a flame. Monsters there slip, and reel for 2 turns.' },
  javelin: { name: 'javelin', kind: 'thrown', odds: 3, splash: { damage: 14 },
    about: 'Thrown, it takes 14 from one monster.' },
  vial: { name: 'venom vial', kind: 'thrown', odds: 2, splash: { wide: true, inflicts: { condition: 'poisoned', turns: 14 } },
    about: 'Thrown, it poisons the monsters on five squares for 14 turns.' },
  thunderstone: { name: 'thunderstone', kind: 'thrown', odds: 2,
    splash: { wide: true, damage: 8, shocks: true, inflicts: { condition: 'reeling', turns: 1 } },
    about: 'Thrown, it takes 8 from the monsters on five squares, or 16 in water, and they reel.' },
  caltrops: { name: 'caltrop bag', kind: 'thrown', odds: 2, splash: { wide: true, leaves: 'spikes', damage: 6 },
    about: 'Thrown, it takes 6 from the monsters on five squares, and leaves spike traps on the rest.' },
} satisfies Record<string, Item>;
