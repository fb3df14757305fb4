import { inTurn, together, tone, tune, type Recipes } from '../synth.ts';
import { twang } from './shared.ts';

export const recipes: Recipes = {
  howl: () =>
    inTurn(
      twang(),
      together(
        tone(0.9, 190, 85, { wave: 'saw', attack: 0.12, decay: 0.8, vibrato: [23, 0.14] }),
        tone(0.9, 260, 90, { wave: 'noise', attack: 0.15, volume: 0.2 }),
      ),
    ),
  'play-music': () =>
    together(
      tune(2, 'D3 - Bb2 - G2 - A2 -', { wave: 'sine', volume: 0.2, attack: 0.8, decay: 0.6 }),
      tune(0.5, '. . A4 - F4 - . E4 D4 - - - . . F4 - . . Bb4 - A4 - . G4 E4 - - - C#4 - - .', {
        volume: 0.14,
        decay: 2.5,
      }),
    ),
};
