import { together, tone, tune, type Recipes } from '../synth.ts';

export const recipes: Recipes = {
  'legends-blow': () =>
    together(
      tone(0.12, 2200, 500, { wave: 'noise', volume: 0.35 }),
      tone(0.2, 1180, 1120, { wave: 'square', volume: 0.2, decay: 4 }),
    ),
  'legends-spell': () =>
    together(
      tone(0.45, 300, 1500, { wave: 'sine', volume: 0.35, vibrato: [18, 0.08] }),
      tone(0.45, 600, 2400, { wave: 'noise', volume: 0.1, attack: 0.2 }),
    ),
  'legends-horn': () => tune(0.11, 'G3 G3 D4 - - -', { wave: 'saw', volume: 0.4, attack: 0.03, decay: 0.8 }),
  'legends-coins': () => tune(0.05, 'A5 E6 C#6 A6 - -', { volume: 0.3, decay: 3 }),
  'legends-relic': () => tune(0.08, 'D5 A5 F5 C6 - - -', { wave: 'sine', volume: 0.35, decay: 2 }),
  'legends-level': () => tune(0.09, 'G4 B4 D5 G5 - D5 G5 - - -', { wave: 'square', volume: 0.3 }),
  'legends-music': () =>
    together(
      tune(1, 'G2 D3 F2 C3 C3 G2 D3 D2 G2 D3 F2 C3 C3 D3 G2 -', { wave: 'sine', volume: 0.2, attack: 0.05 }),
      tune(
        0.25,
        'G4 - - A4 B4 - D5 - C5 - A4 - F4 - - . E4 - G4 C5 B4 - G4 - A4 - - - D4 - - . ' +
          'G4 - - A4 B4 - D5 - F5 - E5 D5 C5 - A4 - G4 - E4 G4 A4 - F#4 - G4 - - - - - . .',
        { volume: 0.13, decay: 1.2 },
      ),
    ),
};
