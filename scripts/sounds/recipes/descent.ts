import { together, tune, type Recipes } from '../synth.ts';

export const recipes: Recipes = {
  'descent-cleared': () => tune(0.11, 'E4 G4 B4 E5 - - -', { volume: 0.3, decay: 1.5 }),
  'descent-stairs': () => tune(0.13, 'B3 A3 G3 E3 D3 B2 -', { wave: 'sine', volume: 0.45, decay: 3 }),
  'descent-relic': () => tune(0.07, 'B5 F#5 B5 D#6 - -', { wave: 'sine', volume: 0.25, decay: 2 }),
  'descent-music': () =>
    together(
      tune(2, 'E3 - D3 - C3 - B2 -', { wave: 'sine', volume: 0.2, attack: 0.9, decay: 0.6 }),
      tune(0.5, 'B4 - . . G4 - . . A4 - . F#4 - - . . G4 - . . E4 - . C5 B4 - - - D#4 - - .', {
        wave: 'sine',
        volume: 0.13,
        decay: 3,
      }),
    ),
};
