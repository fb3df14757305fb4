import { inTurn, silence, together, tone, tune, type Recipes } from '../synth.ts';

export const twang = () =>
  together(tone(0.22, 330, 140, { wave: 'saw', decay: 3 }), tone(0.3, 1500, 400, { wave: 'noise', volume: 0.12 }));

export const recipes: Recipes = {
  step: () =>
    together(tone(0.07, 110, 60, { wave: 'sine', volume: 0.3 }), tone(0.05, 500, 200, { wave: 'noise', volume: 0.1 })),
  pickup: () => tune(0.06, 'E5 B5 E6 -', { volume: 0.35 }),
  bow: twang,
  // Settings has a player play this, to learn whether it can.
  silence: () => silence(2),
  hurt: () => together(tone(0.25, 240, 70, { wave: 'square' }), tone(0.15, 900, 200, { wave: 'noise', volume: 0.3 })),
  death: () =>
    inTurn(
      tone(0.3, 700, 90, { wave: 'noise', volume: 0.6 }),
      silence(0.1),
      tune(0.22, 'F3 E3 Bb2 A2 - - -', { wave: 'saw', volume: 0.45 }),
    ),
  victory: () =>
    together(
      tune(0.12, 'D4 A4 F#4 D5 - B4 E5 F#5 - - - -', { wave: 'square', volume: 0.35 }),
      tune(0.12, 'D3 - - G3 - A3 - D3 - - - -'),
    ),
};
