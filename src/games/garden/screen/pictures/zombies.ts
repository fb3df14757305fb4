import type { Picture } from './picture.ts';

/** Without their legs, which all share. The eyes, marked `§`, show health. */
export const ZOMBIE_PICTURES: Record<string, Picture> = {
  shambler: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦    ,,,,,  ¦
    ¦     ¦   ,,,  ¦   ( § § ) ¦
    ¦ ,,, ¦  (§ §) ¦    ╲mmm/  ¦
    ¦=(§) ¦===|#|  ¦=====|#|   ¦
  `,
  },
  potter: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦    _____  ¦
    ¦     ¦        ¦   /▒▒▒▒▒╲ ¦
    ¦     ¦  /▒▒▒╲ ¦   ( § § ) ¦
    ¦ /▒╲ ¦  (§ §) ¦    ╲mmm/  ¦
    ¦=(§) ¦===|#|  ¦=====|#|   ¦
  `,
  },
  'potter-bare': {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦    .___.  ¦
    ¦     ¦   ._.  ¦   ( § § ) ¦
    ¦ ._. ¦  (§ §) ¦    ╲mmm/  ¦
    ¦=(§) ¦===|#|  ¦=====|#|   ¦
  `,
  },
  jogger: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦   <<<<<<~~¦
    ¦     ¦  <<<<~~¦   ( § § ) ¦
    ¦ <<<~¦  (§ §) ¦    ╲ooo/  ¦
    ¦=(§) ¦===/7/  ¦=====/7/ --¦
  `,
  },
  leaper: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦    ╲╲ //  ¦
    ¦     ¦        ¦     ╲V/   ¦
    ¦     ¦   ╲ /  ¦   ( § § ) ¦
    ¦ ╲ / ¦  (§ §) ¦    ╲www/  ¦
    ¦=(§) ¦===|Z|  ¦=====|Z|   ¦
  `,
  },
  'leaper-spent': {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦   //"^"╲╲ ¦
    ¦     ¦  /"^"╲ ¦   ( § § ) ¦
    ¦ /"╲ ¦  (§ §) ¦    ╲www/  ¦
    ¦=(§) ¦===|Z|  ¦=====|Z|   ¦
  `,
  },
  grump: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦   ~~~~~~~ ¦
    ¦     ¦  ~~~~~ ¦   { § § } ¦
    ¦ ~~~ ¦  {§ §} ¦    /---╲  ¦
    ¦={§} ¦==(###) ¦====(###)  ¦
  `,
  },
  'grump-raging': {
    role: 'danger',
    sheet: `
    ¦     ¦        ¦   ! ! ! ! ¦
    ¦     ¦        ¦   ╲╲╲ /// ¦
    ¦     ¦  !!!!! ¦   { § § } ¦
    ¦ !!! ¦  {§ §} ¦    /WWW╲  ¦
    ¦={§} ¦==(###) ¦====(###)  ¦
  `,
  },
  boiler: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦      ║    ¦
    ¦     ¦        ¦   ╔══╩══╗ ¦
    ¦     ¦  ╔═╩═╗ ¦   ║ § § ║ ¦
    ¦ ╔╩╗ ¦  [§ §] ¦   ╠═════╣ ¦
    ¦=[§] ¦==╚═══╝ ¦===╚═════╝ ¦
  `,
  },
  mossback: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦     ♣♣♣♣  ¦
    ¦     ¦        ¦   ♣♣♣♣♣♣♣ ¦
    ¦     ¦  ♣♣♣♣♣ ¦   ( § § )♣¦
    ¦ ♣♣♣ ¦  (§ §)♣¦    ╲mmm/♣♣¦
    ¦=(§)♣¦===|#♣♣♣¦=====|#♣♣♣ ¦
  `,
  },
  sexton: {
    role: 'monster',
    sheet: `
    ¦     ¦        ¦   ▄███▄   ¦
    ¦     ¦        ¦ ▄███████▄ ¦
    ¦     ¦ ▄███▄ _¦  █ § § █ _¦
    ¦▄███▄¦ █§ §█(_¦  ██vvv██(_¦
    ¦=█§█)¦=██████ ¦==████████ ¦
  `,
  },
};
