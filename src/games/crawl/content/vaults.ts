import type { BreedId } from './breeds.ts';

/**
 * A drawn room. Terrain is drawn with its own marks. `!` is a prize, `?` a potion or scroll, `$` gold and `Y` the crown.
 * Each altar holds a prize. `m` is a monster of this depth, `M` one from deeper down, both asleep, and `k` the vault's own keeper.
 */
export interface Vault {
  id: string;
  depths: [number, number];
  keeper?: BreedId;
  rows: string[];
}

// prettier-ignore
export const VAULTS: readonly Vault[] = [
  { id: 'kennel', depths: [2, 3], keeper: 'jackal', rows: [
    '###|###',
    '#k.!.k#',
    '|.....|',
    '#..k.$#',
    '###+###'] },
  { id: 'mushroom-garden', depths: [1, 3], keeper: 'toadstool', rows: [
    '#######',
    '#,k!k,#',
    '#,,k,,#',
    '#,,,,,#',
    '##,,,##'] },
  { id: 'briar-patch', depths: [1, 5], rows: [
    ',&&&&&,',
    '&&&&&&&',
    '&&$!m&&',
    '&&&&&&&',
    ',&&&&&,'] },
  { id: 'gauntlet', depths: [1, 8], rows: [
    '#########',
    '.^..m.^!|',
    '#########'] },
  { id: 'bone-closet', depths: [1, 5], keeper: 'skeleton', rows: [
    '##|#|##',
    '#k.!.k#',
    '#..?..#',
    '#k...$#',
    '###+###'] },
  { id: 'sleeping-giant', depths: [2, 7], rows: [
    '###|###',
    '##$!?##',
    '#..M..#',
    '#.....#',
    '###+###'] },
  { id: 'oil-store', depths: [2, 8], rows: [
    '####|####',
    '#m::!::m#',
    '#:::;:::#',
    '#?::m::$#',
    '#:::;:::#',
    '####+####'] },
  { id: 'snake-pit', depths: [2, 5], keeper: 'adder', rows: [
    '##"""##',
    '#"k"""#',
    '"""!"k"',
    '#k""$"#',
    '##"""##'] },
  { id: 'larder', depths: [3, 6], keeper: 'spider', rows: [
    '###|####',
    '#!x?x.k#',
    '#xx.xx.#',
    '#k.xx.x#',
    '####x###'] },
  { id: 'moat', depths: [3, 7], keeper: 'eel', rows: [
    '.~~~~~~~.',
    '~~k~~~~~~',
    '~~~$!?~~~',
    '~~~~~~k~~',
    '.~~~~~~~.'] },
  { id: 'haunted-tomb', depths: [3, 6], keeper: 'ghost', rows: [
    '#########',
    '#k#$!?#k#',
    '###...###',
    '##|.{.|##',
    '####+####'] },
  { id: 'shooting-gallery', depths: [4, 8], keeper: 'sentry', rows: [
    '##k###k###',
    '##.###.#?#',
    '........!|',
    '####.###$#',
    '####k#####'] },
  { id: 'guardroom', depths: [4, 8], rows: [
    '##|###|##',
    '#!.m.m.?#',
    '#..#.#..#',
    '#$..M..{#',
    '####+####'] },
  { id: 'forge', depths: [6, 8], keeper: 'salamander', rows: [
    '=========',
    '==?.!.$==',
    '==.k.k.==',
    '====;====',
    '====.===='] },
  { id: 'hoard', depths: [6, 8], keeper: 'drake', rows: [
    '###|||###',
    '##$$!$$##',
    '#:?:k:?:#',
    '#:::::::#',
    '##.0.^.##',
    '####+####'] },
  { id: 'toad-pond', depths: [1, 3], keeper: 'toad', rows: [
    ',,~~~,,',
    ',~k~~~,',
    '~~~!.k~',
    ',~~~~~,',
    ',,~~~,,'] },
  { id: 'stoat-run', depths: [1, 3], keeper: 'stoat', rows: [
    '#######',
    '..k#!?#',
    '##.#k.#',
    '##...##',
    '#######'] },
  { id: 'lamp-room', depths: [1, 3], keeper: 'wisp', rows: [
    '###|###',
    '#k:!:k#',
    '#:#:#:#',
    '#$::::#',
    '###.###'] },
  { id: 'toll-gate', depths: [2, 4], keeper: 'pikeman', rows: [
    '#########',
    '#$!|.k...',
    '#..+...##',
    '#?$|.k...',
    '#########'] },
  { id: 'hanging-garden', depths: [2, 3], keeper: 'snapvine', rows: [
    '##k#####',
    '#,^,,,?#',
    ',,,,^,!#',
    '#,,,,,$#',
    '####k###'] },
  { id: 'powder-room', depths: [3, 5], keeper: 'bomber', rows: [
    '####|###',
    '#k::::!#',
    '#:#::#:#',
    '#?:::k$#',
    '###:####'] },
  { id: 'bull-ring', depths: [3, 5], keeper: 'boar', rows: [
    '##|###|##',
    '#.......#',
    '..^.k.#!#',
    '#.......#',
    '##|###|##'] },
  { id: 'open-graves', depths: [3, 5], keeper: 'ghoul', rows: [
    '#,#,#,#',
    ',k,$,?,',
    '#,#!#,#',
    ',,,,,k,',
    '#,#,#,#'] },
  { id: 'bribe', depths: [1, 7], rows: [
    '#######',
    '#$$.m.+',
    '#$?...|',
    '#######'] },
  { id: 'small-shrine', depths: [1, 4], rows: [
    '###|###',
    '#<.<.<#',
    '#..m..#',
    '###+###'] },
  { id: 'trial-of-three', depths: [4, 8], rows: [
    '###|||###',
    '##<.<.<##',
    '#...M...#',
    '#m.^.^.m#',
    '####.####'] },
  { id: 'eyrie', depths: [4, 7], keeper: 'harpy', rows: [
    '.^.^.^.',
    '^k...?^',
    '...!...',
    '^$...k^',
    '.^.^.^.'] },
  { id: 'armoury', depths: [5, 8], keeper: 'armiger', rows: [
    '###|#|###',
    '#!.....!#',
    '#.k...k.#',
    '##.....##',
    '####+####'] },
  { id: 'sirens-rock', depths: [5, 8], keeper: 'siren', rows: [
    '.~~~~~~.',
    '~~^..^~~',
    '~~.k!.~~',
    '~~^?$^~~',
    '.~~~~~~.'] },
  { id: 'embalmers', depths: [5, 8], keeper: 'mummy', rows: [
    '####|####',
    '#?:#!#:$#',
    '#:k:::k:#',
    '#:::;:::#',
    '####+####'] },
  { id: 'ice-house', depths: [5, 8], keeper: 'witch', rows: [
    '########',
    '#k.|.!?#',
    '#..|...#',
    '#.....{#',
    '##.#####'] },
  { id: 'apiary', depths: [6, 8], keeper: 'hive', rows: [
    '#,,,,,#',
    ',,&k&,,',
    ',&?!?&,',
    ',,&,&,,',
    '#,,,,,#'] },
  { id: 'reading-room', depths: [6, 8], keeper: 'grimoire', rows: [
    '#########',
    '#k.#?#.k#',
    '#..#!#..#',
    '#?.....?#',
    '####+####'] },
];

/** The altars of one shrine are within this many steps of each other, and those of two never are. */
export const SHRINE_WIDTH = 4;

/** The vaults that a depth or a theme can be sure to have. */
// prettier-ignore
export const LANDMARKS: Readonly<Record<'stall' | 'altars' | 'landing' | 'gatehouse', Vault>> = {
  stall: { id: 'stall', depths: [1, 8], rows: [
    '#|#|#',
    '#.8.#',
    '.....'] },
  altars: { id: 'altars', depths: [1, 8], rows: [
    '##|#|##',
    '#<.<.<#',
    '#m...m#',
    '##...##'] },
  landing: { id: 'landing', depths: [1, 7], rows: [
    '#####',
    '#>.>#',
    '.....'] },
  gatehouse: { id: 'gatehouse', depths: [1, 7], rows: [
    '##|||##',
    '#>...>#',
    '|.....|',
    '#m...$#',
    '###+###'] },
};
