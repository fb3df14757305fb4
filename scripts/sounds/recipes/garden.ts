import { inTurn, silence, together, tone, tune, type Recipes } from '../synth.ts';

const crunch = () => inTurn(tone(0.07, 1400, 500, { wave: 'noise', volume: 0.2 }), silence(0.11));
const chirp = () => inTurn(tone(0.05, 2900, 3000, { wave: 'sine', vibrato: [60, 0.04] }), silence(0.09));
const toll = () =>
  together(
    tone(0.8, 311, 311, { wave: 'sine', decay: 2.5 }),
    tone(0.6, 746, 746, { wave: 'sine', volume: 0.2, decay: 4 }),
  );

export const recipes: Recipes = {
  'garden-plant': () =>
    inTurn(tone(0.06, 400, 150, { wave: 'noise', volume: 0.25 }), tone(0.12, 260, 620, { wave: 'sine', volume: 0.4 })),
  'garden-blast': () =>
    together(
      tone(0.7, 1200, 60, { wave: 'noise', volume: 0.7, decay: 2 }),
      tone(0.5, 90, 35, { wave: 'sine', volume: 0.6 }),
    ),
  'garden-mower': () => tone(1.6, 70, 130, { wave: 'saw', attack: 0.1, decay: 0.5, volume: 0.4, vibrato: [28, 0.25] }),
  'garden-bell': () => inTurn(toll(), toll()),
  'garden-gulp': () => inTurn(tone(0.12, 500, 140, { wave: 'sine' }), tone(0.14, 120, 300, { wave: 'sine' })),
  'garden-sneeze': () =>
    inTurn(tone(0.18, 330, 520, { wave: 'sine', attack: 0.1, volume: 0.3 }), tone(0.3, 3000, 600, { wave: 'noise' })),
  'garden-cricket': () => inTurn(chirp(), chirp(), chirp()),
  'garden-fall': () => tone(0.18, 200, 60, { volume: 0.35 }),
  'garden-munch': () => inTurn(crunch(), crunch(), crunch()),
  'garden-groan': () => tone(0.9, 105, 78, { wave: 'saw', attack: 0.25, decay: 0.9, volume: 0.22, vibrato: [6, 0.05] }),
  'garden-music': () =>
    together(
      tune(0.5, 'G2 D3 Bb2 D3 G2 D3 Bb2 D3 C3 G3 Eb3 G3 D3 A3 F#3 A3 Eb3 Bb3 G3 Bb3 D3 A3 F#3 D3', {
        volume: 0.2,
        decay: 3,
      }),
      tune(
        0.25,
        'D4 . G4 . A4 Bb4 . G4 . . D5 - C#5 D5 . . Eb5 . C5 . G4 . A4 Bb4 A4 - - . F#4 . D4 . G4 . Bb4 . Eb5 - D5 C5 A4 . F#4 . A4 - - .',
        { wave: 'sine', volume: 0.16, decay: 2 },
      ),
    ),
};
