import type { BreedId } from './breeds.ts';

/**
 * A drawn room. Terrain is drawn with its own marks. `!` is a prize, `?` a potion or scroll, `$` gold and `Y` the crown.
 * `m` is a monster of this depth, `M` one from deeper down, both asleep, and `k` the vault's own keeper.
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
];

// prettier-ignore
export const GATEHOUSE: Vault = { id: 'gatehouse', depths: [1, 7], rows: [
  '##|||##',
  '#.....#',
  '|..>..|',
  '#m...$#',
  '###+###'] };

// prettier-ignore
export const LAIR: Vault = { id: 'lair', depths: [8, 8], keeper: 'monster', rows: [
  '###############',
  '####..$Y$..####',
  '##.....k.....##',
  '#..#.......#..#',
  '#~~....^....::#',
  '#~~#.......#::#',
  '##....x.x....##',
  '#####.....#####',
  '#######+#######'] };
