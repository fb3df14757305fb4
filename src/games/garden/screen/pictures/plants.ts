import type { Picture } from './picture.ts';

export const PLANT_PICTURES: Record<string, Picture> = {
  shooter: {
    role: 'pipper',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦   .--.    ¦
    ¦     ¦  .-.   ¦  ( @@ )═══¦
    ¦     ¦ ( @ )══¦   '--'    ¦
    ¦ @══ ¦  '|'   ¦ (╲ || /)  ¦
    ¦╲|/  ¦  ╲|/   ¦  '╲||/'   ¦
  `,
  },
  'sun-maker': {
    role: 'daybell',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦    .-.    ¦
    ¦     ¦  .-.   ¦   /:::╲   ¦
    ¦     ¦ /:::╲  ¦  /:::::╲  ¦
    ¦ /:╲ ¦ '~|~'  ¦  '~~|~~'  ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  wall: {
    role: 'stump',
    sheet: `
    ¦     ¦        ¦  ╭─────╮  ¦
    ¦     ¦ ╭────╮ ¦  │(( ))│  ¦
    ¦╭───╮¦ │▓▓▓▓│ ¦  │▓▓▓▓▓│  ¦
    ¦│▓▓▓│¦ │▓▓▓▓│ ¦  │▓▓▓▓▓│  ¦
    ¦╯───╰¦ ╯────╰ ¦ ─╯─────╰─ ¦
  `,
  },
  bomb: {
    role: 'puffball',
    sheet: `
    ¦     ¦        ¦      ,*   ¦
    ¦     ¦    ,*  ¦   .-'-.   ¦
    ¦  ,* ¦  .'-.  ¦  (%%%%%)  ¦
    ¦(%%%)¦ (%%%%) ¦  (%%%%%)  ¦
    ¦ '-' ¦  '--'  ¦   '---'   ¦
  `,
  },
  'mine-arming': {
    role: 'stump',
    sheet: `
    ¦  ,  ¦   ,,   ¦    ╲ /    ¦
    ¦.___.¦ .____. ¦ ..__|__.. ¦
  `,
  },
  mine: {
    role: 'bangroot',
    sheet: `
    ¦     ¦        ¦     !     ¦
    ¦     ¦   !!   ¦   ▲ ▲ ▲   ¦
    ¦  !  ¦  ▲▲▲▲  ¦  /▲▲▲▲▲╲  ¦
    ¦/▲▲▲╲¦ /____╲ ¦ /_______╲ ¦
  `,
  },
  'slowing-shooter': {
    role: 'icemint',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦   ╲/╲/    ¦
    ¦     ¦  ╲^/   ¦  < ** >≈≈≈¦
    ¦     ¦ < * >≈≈¦   /╲/╲    ¦
    ¦<*≈≈ ¦  /|╲   ¦ <╲ || />  ¦
    ¦╲|/  ¦  ╲|/   ¦  '╲||/'   ¦
  `,
  },
  'double-shooter': {
    role: 'twinpip',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦  ( @@ )═══¦
    ¦     ¦ ( @ )══¦  ( @@ )═══¦
    ¦ @══ ¦ ( @ )══¦   '--'    ¦
    ¦ @══ ¦  '|'   ¦ (╲ || /)  ¦
    ¦╲|/  ¦  ╲|/   ¦  '╲||/'   ¦
  `,
  },
  devourer: {
    role: 'gulpwort',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦ ╲vvvvvvv/ ¦
    ¦     ¦╲vvvvv/ ¦  ╲     /  ¦
    ¦╲vvv/¦ ╲   /  ¦  (     )  ¦
    ¦ (_) ¦ (___)  ¦   ╲___/   ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  'devourer-chewing': {
    role: 'gulpwort',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦   _____   ¦
    ¦     ¦  ___   ¦  /~~~~~╲  ¦
    ¦     ¦ /~~~╲  ¦ (  z z  ) ¦
    ¦(~~~)¦(_____) ¦  ╲_____/  ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  'row-burner': {
    role: 'bangroot',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦    ) (    ¦
    ¦     ¦   )(   ¦   ( ) )   ¦
    ¦  )  ¦  ( ))  ¦  ( (^) )  ¦
    ¦ (^) ¦ ((^^)) ¦   ╲^^^/   ¦
    ¦ ╲|/ ¦  ╲||/  ¦  (╲ | /)  ¦
  `,
  },
  'moon-maker': {
    role: 'icemint',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦    .-, ·  ¦
    ¦     ¦  .-, · ¦   / /   · ¦
    ¦  ,· ¦ ( (    ¦  ( (      ¦
    ¦ ((  ¦  '-'   ¦   ╲_╲_,   ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  lamp: {
    role: 'wickbud',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦  ╲ ╭─╮ /  ¦
    ¦     ¦ ╲╭─╮/  ¦   ╭╯ ╰╮   ¦
    ¦ ╭─╮ ¦ -│♦│-  ¦ - │ ♦ │ - ¦
    ¦-│♦│-¦  ╰┬╯   ¦   ╰─┬─╯   ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  thorns: {
    role: 'stalk',
    sheet: `
    ¦     ¦ ^ ^ ^  ¦ ^  ^ ^  ^ ¦
    ¦^x^x^¦^x╳x╳x^ ¦^x╳x╳x╳x╳x^¦
  `,
  },
  lobber: {
    role: 'gulpwort',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦ (●)       ¦
    ¦     ¦(●)     ¦  ╲╲       ¦
    ¦●    ¦  ╲     ¦   ╲╲__    ¦
    ¦ ╲_) ¦  (__)  ¦   (____)  ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  pusher: {
    role: 'puffball',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦   .--.  » ¦
    ¦     ¦  .-. » ¦  ( >< ) »»¦
    ¦     ¦ ( ><)»»¦  (  o ) » ¦
    ¦(><)»¦  '-' » ¦   '--'    ¦
    ¦ ╲|/ ¦  ╲|/   ¦  (╲ | /)  ¦
  `,
  },
  'fan-shooter': {
    role: 'twinpip',
    hasStalk: true,
    sheet: `
    ¦     ¦        ¦    (@)//  ¦
    ¦     ¦   @/   ¦  (@@@)═══ ¦
    ¦  @/ ¦ (@@)══ ¦    (@)╲╲  ¦
    ¦ @@═ ¦   @╲   ¦ (╲ || /)  ¦
    ¦╲|/  ¦  ╲|/   ¦  '╲||/'   ¦
  `,
  },
};
