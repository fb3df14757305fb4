import { inTurn, silence, together, tone, tune, type Recipes, type Sound } from '../synth.ts';

const thud = (pitch: number, seconds: number): Sound => tone(seconds, pitch, pitch / 3, { wave: 'sine', volume: 0.7 });
const swish = (seconds: number, from: number, to: number): Sound =>
  tone(seconds, from, to, { wave: 'noise', volume: 0.25, attack: seconds / 2 });
const clack = (pitch: number): Sound =>
  inTurn(tone(0.035, pitch, pitch * 0.7, { wave: 'square', volume: 0.25, decay: 3 }), silence(0.035));

export const recipes: Recipes = {
  'crawl-punch': () => together(thud(170, 0.12), tone(0.04, 700, 300, { wave: 'noise', volume: 0.2 })),
  'crawl-slash': () => inTurn(swish(0.08, 900, 2500), tone(0.2, 1900, 1750, { volume: 0.3, decay: 4 })),
  'crawl-stab': () => inTurn(swish(0.04, 2500, 3500), tone(0.07, 900, 250, { wave: 'saw', volume: 0.35 })),
  'crawl-chop': () => inTurn(swish(0.16, 300, 1200), together(thud(240, 0.1), clack(520))),
  'crawl-smash': () => together(thud(110, 0.32), tone(0.22, 500, 80, { wave: 'noise', volume: 0.45 })),
  'crawl-flames': () => together(thud(200, 0.08), tone(0.4, 250, 1100, { wave: 'noise', volume: 0.35, attack: 0.06 })),
  'crawl-skeleton': () => inTurn(...[820, 1040, 760, 1150, 900, 700].map(clack)),
  'crawl-ghost': () =>
    inTurn(
      tone(0.5, 330, 520, { wave: 'sine', volume: 0.25, attack: 0.3, decay: 0.2, vibrato: [6, 0.03] }),
      tone(0.8, 520, 270, { wave: 'sine', volume: 0.22, attack: 0.05, decay: 0.9, vibrato: [6, 0.04] }),
    ),
  'crawl-warning': () => tune(0.09, 'E3 Bb3 E4 -', { wave: 'saw', volume: 0.4, decay: 0.7 }),
  'crawl-door': () =>
    inTurn(clack(1300), clack(900), tone(0.3, 140, 210, { wave: 'saw', volume: 0.2, vibrato: [30, 0.1] })),
  'crawl-stairs': () => tune(0.11, 'E4 C4 A3 E3 A2 - -', { volume: 0.4 }),
  'crawl-magic': () => tone(0.35, 500, 1500, { wave: 'sine', volume: 0.3, vibrato: [18, 0.08] }),
  'crawl-music': () =>
    together(
      tune(0.5, 'A2 - E3 A2 . A2 E3 . F2 - C3 F2 . F2 C3 . D2 - A2 D2 . D3 A2 . E2 - B2 E2 . E3 G#2 .', {
        volume: 0.16,
      }),
      tune(1, '. E4 C5 B4 A4 - . C4 . F4 A4 D4 E4 - G#3 .', { wave: 'sine', volume: 0.13, attack: 0.15, decay: 1 }),
    ),
};
