import { inTurn, silence, together, tone, tune, type Recipes, type Sound } from '../synth.ts';

const boom = (seconds: number, volume: number): Sound =>
  together(
    tone(seconds, 120, 35, { wave: 'sine', volume, decay: 2 }),
    tone(seconds, 900, 60, { wave: 'noise', volume: volume * 0.8, decay: 2.5 }),
  );

const BEAT = 0.25;
const drum = (): Sound => tone(BEAT, 130, 50, { wave: 'sine', volume: 0.3, decay: 3 });
const snare = (): Sound => tone(BEAT, 1400, 700, { wave: 'noise', volume: 0.08, decay: 6 });
const bar = (): Sound => inTurn(drum(), silence(BEAT), snare(), drum(), drum(), silence(BEAT), snare(), snare());

export const recipes: Recipes = {
  'raid-sword': () =>
    together(
      tone(0.1, 1800, 500, { wave: 'noise', volume: 0.25 }),
      tone(0.16, 1245, 1180, { wave: 'square', volume: 0.18, decay: 4 }),
    ),
  'raid-cannon': () => boom(0.22, 0.3),
  'raid-bolt': () => tone(0.2, 1500, 350, { wave: 'saw', volume: 0.18, vibrato: [45, 0.2] }),
  'raid-crumble': () => inTurn(boom(0.14, 0.5), boom(0.1, 0.35), boom(0.35, 0.45)),
  'raid-blast': () => together(boom(0.6, 0.7), tone(0.3, 700, 120, { wave: 'saw', volume: 0.25 })),
  'raid-eagle': () => tone(0.7, 2100, 1250, { volume: 0.3, attack: 0.06, vibrato: [28, 0.05] }),
  'raid-nuke': () => together(boom(2.4, 1.3), tone(2.4, 70, 28, { wave: 'saw', volume: 0.5, vibrato: [9, 0.2] })),
  'raid-send': () => tune(0.06, 'A3 E4 -', { wave: 'square', volume: 0.25 }),
  'raid-heal': () => tune(0.08, 'C5 E5 G5 D6 - -', { wave: 'sine', volume: 0.35 }),
  'raid-rage': () => tone(0.7, 80, 230, { wave: 'saw', attack: 0.1, decay: 0.6, vibrato: [30, 0.15] }),
  'raid-horn': () => tune(0.16, 'E3 - B3 - - -', { wave: 'saw', volume: 0.4, attack: 0.05, decay: 0.7 }),
  'raid-music': () =>
    together(
      inTurn(...Array.from({ length: 8 }, bar)),
      tune(2, 'E2 E2 G2 D2 E2 C2 D2 E2', { volume: 0.16, decay: 0.7 }),
      tune(
        BEAT,
        `E4 - . E4 G4 - F#4 E4 B4 - - . A4 G4 A4 . B4 - G4 . D5 - B4 G4 A4 - - F#4 D4 - - .
         E4 - . E4 G4 - A4 B4 C5 - - B4 G4 - E4 . F#4 - A4 . D4 - F#4 . E4 - - - - - . .`,
        { wave: 'square', volume: 0.1, decay: 1.2 },
      ),
    ),
};
