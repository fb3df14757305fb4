import type { Picture } from './picture.ts';

/** Without their legs. The eyes, marked `§`, show health. */
export const ZOMBIE_PICTURES: Record<string, Picture> = {
  shambler: {
    role: 'shambler',
    sheet: `
    ¦     ¦        ¦    ,,,,,  ¦
    ¦     ¦   ,,,  ¦   ( § § ) ¦
    ¦ ,,, ¦  (§ §) ¦    ╲mmm/  ¦
    ¦=(§) ¦===|#|  ¦=====|#|   ¦
  `,
  },
  potter: {
    role: 'potter',
    sheet: `
    ¦     ¦        ¦    _____  ¦
    ¦     ¦        ¦   /▒▒▒▒▒╲ ¦
    ¦     ¦  /▒▒▒╲ ¦   ( § § ) ¦
    ¦/▒▒▒╲¦  (§ §) ¦    ╲mmm/  ¦
    ¦=(§) ¦===|#|  ¦=====|#|   ¦
  `,
  },
  'potter-bare': {
    role: 'potter',
    sheet: `
    ¦     ¦        ¦    .___.  ¦
    ¦     ¦   ._.  ¦   ( § § ) ¦
    ¦ ._. ¦  (§ §) ¦    ╲mmm/  ¦
    ¦=(§) ¦===|#|  ¦=====|#|   ¦
  `,
  },
  jogger: {
    role: 'jogger',
    sheet: `
    ¦     ¦        ¦  ======~~ ¦
    ¦     ¦ ====~~ ¦ < § § )   ¦
    ¦ __~~¦<§ §)   ¦  ╲ooo/  --¦
    ¦<§/ -¦ ╲/7/ --¦ ╲__/7/ ---¦
  `,
  },
  leaper: {
    role: 'leaper',
    sheet: `
    ¦     ¦        ¦    ╲╲ //  ¦
    ¦     ¦        ¦     ╲V/   ¦
    ¦     ¦  ╲╲ // ¦   < § § > ¦
    ¦╲╲ //¦  <§ §> ¦    ╲www/  ¦
    ¦ <§> ¦===|Z|  ¦=====|Z|   ¦
  `,
  },
  'leaper-spent': {
    role: 'leaper',
    sheet: `
    ¦     ¦        ¦   //"^"╲╲ ¦
    ¦     ¦  /"^"╲ ¦   < § § > ¦
    ¦/"^"╲¦  <§ §> ¦    ╲www/  ¦
    ¦ <§> ¦===|Z|  ¦=====|Z|   ¦
  `,
  },
  grump: {
    role: 'grump',
    sheet: `
    ¦     ¦        ¦   ~~~~~~~ ¦
    ¦     ¦  ~~~~~ ¦  {{ § § }}¦
    ¦ ~~~ ¦ {{§ §}}¦    /---╲  ¦
    ¦{{§}}¦==(###) ¦====(###)  ¦
  `,
  },
  'grump-raging': {
    role: 'grump',
    sheet: `
    ¦     ¦        ¦   ! ! ! ! ¦
    ¦     ¦        ¦   ╲╲╲ /// ¦
    ¦     ¦  !!!!! ¦  {{ § § }}¦
    ¦!!!!!¦ {{§ §}}¦    /WWW╲  ¦
    ¦{{§}}¦==(###) ¦====(###)  ¦
  `,
  },
  boiler: {
    role: 'boiler',
    sheet: `
    ¦     ¦        ¦      ║    ¦
    ¦     ¦        ¦   ╔══╩══╗ ¦
    ¦     ¦  ╔═╩═╗ ¦   ║ § § ║ ¦
    ¦╔═╩═╗¦  ║§ §║ ¦   ╠═════╣ ¦
    ¦╣ § ║¦==╚═══╝ ¦===╚═════╝ ¦
  `,
  },
  mossback: {
    role: 'mossback',
    sheet: `
    ¦     ¦        ¦      ♣♣♣  ¦
    ¦     ¦        ¦    ♣♣♣♣♣♣ ¦
    ¦     ¦   ♣♣♣♣ ¦( § § )♣♣♣♣¦
    ¦  ♣♣ ¦(§ §)♣♣♣¦ ╲mmm/♣♣♣♣♣¦
    ¦(§♣♣♣¦ ==♣♣♣♣♣¦ ===♣♣♣♣♣♣♣¦
  `,
  },
  sexton: {
    role: 'sexton',
    sheet: `
    ¦     ¦        ¦   ▄███▄   ¦
    ¦     ¦        ¦ ▄███████▄ ¦
    ¦     ¦ ▄███▄ _¦  █ § § █ _¦
    ¦▄███▄¦ █§ §█(_¦  ██vvv██(_¦
    ¦▀█§██¦=██████ ¦==████████ ¦
  `,
  },
  delver: {
    role: 'delver',
    sheet: `
    ¦     ¦        ¦   o-/"""╲ ¦
    ¦     ¦ o-/"╲  ¦   ( § § ) ¦
    ¦o-"╲ ¦  (§ §) ¦    ╲vvv/  ¦
    ¦E(§) ¦E==|#|  ¦E====|#|   ¦
  `,
  },
  'delver-buried': {
    role: 'delver',
    sheet: `
    ¦ ' . ¦  ' . ' ¦  '  .  '  ¦
  `,
  },
  usher: {
    role: 'usher',
    sheet: `
    ¦     ¦        ¦┌──┐  ___  ¦
    ¦     ¦┌─┐ _n_ ¦│□□│ _|_|_ ¦
    ¦     ¦│□│(§ §)¦│□□│( § § )¦
    ¦▓▌_n_¦│ │ ╲-/ ¦│ o│ ╲---/ ¦
    ¦▓▌(§)¦│o│=|Y| ¦│  │==|Y|  ¦
  `,
  },
  'usher-bare': {
    role: 'usher',
    sheet: `
    ¦     ¦        ¦    ___    ¦
    ¦     ¦   _n_  ¦   _|_|_   ¦
    ¦     ¦  (§ §) ¦  ( § § )  ¦
    ¦ _n_ ¦   ╲-/  ¦   ╲---/   ¦
    ¦=(§) ¦===|Y|  ¦====|Y|    ¦
  `,
  },
  crier: {
    role: 'crier',
    sheet: `
    ¦     ¦        ¦      /╲   ¦
    ¦     ¦    /╲  ¦((   /__╲  ¦
    ¦     ¦(( /__╲ ¦ A ( § § ) ¦
    ¦(( /╲¦ A(§ §) ¦/_╲ ╲ O /  ¦
    ¦A=(§)¦ '=|O|  ¦ '===|#|   ¦
  `,
  },
};

/** Each has two steps, named with 0 and 1. They take the colour of whoever walks on them. */
export const GAITS = {
  plod: [' ¦ / ╲ ¦   / ╲  ¦   _/  _╲  ¦', ' ¦  |╲ ¦    |╲  ¦    _|_╲   ¦'],
  run: [' ¦_/ ╲_¦ _/  ╲_ ¦ __/   ╲__ ¦', ' ¦  >  ¦   >|   ¦    _>|    ¦'],
  hop: [' ¦ < > ¦   < >  ¦    _< >_  ¦', ' ¦ ( ) ¦   ( )  ¦    _( )_  ¦'],
  roll: [' ¦╚o═o╝¦  (o=o) ¦   (o=o=o) ¦', ' ¦╚x═x╝¦  (x=x) ¦   (x=x=x) ¦'],
  stomp: [' ¦ █ ▀█¦ ▄█ ▀█  ¦  ▄██  ▀██ ¦', ' ¦ █▀ █¦ ▀█ ▄█  ¦  ▀██  ▄██ ¦'],
  heave: [' ¦▄▒▓▒▄¦ ▄▒▓▓▒▄ ¦ ▄▄▒▓▓▓▒▄▄ ¦', ' ¦▄▓▒▓▄¦ ▄▓▒▒▓▄ ¦ ▄▄▓▒▓▒▓▄▄ ¦'],
} as const;
export type Gait = keyof typeof GAITS;
