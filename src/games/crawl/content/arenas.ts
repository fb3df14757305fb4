// Where each guardian waits, drawn as vaults are. The lesser two carry the key to the stairs behind them.
import type { GuardianId } from './breeds.ts';
import type { Vault } from './vaults.ts';

// prettier-ignore
export const ARENAS: Readonly<Record<GuardianId, Vault>> = {
  broodmother: { id: 'brood-chamber', depths: [4, 4], keeper: 'broodmother', rows: [
    '#############',
    '####>.!.>####',
    '#####|+|#####',
    '##x.......x##',
    '#x..#.k.#..x#',
    '#:.........:#',
    '#::.x...x.::#',
    '##....,....##',
    '#####...#####'] },
  gaoler: { id: 'cell-block', depths: [4, 4], keeper: 'gaoler', rows: [
    '#############',
    '####>.!.>####',
    '#####|+|#####',
    '#...........#',
    '#.|...k...|.#',
    '#^....~....^#',
    '#.|..~~~..|.#',
    '#...........#',
    '#####...#####'] },
  monster: { id: 'lair', depths: [8, 8], keeper: 'monster', rows: [
    '###############',
    '####..$Y$..####',
    '##.....k.....##',
    '#..#.......#..#',
    '#~~....^....::#',
    '#~~#.......#::#',
    '##....x.x....##',
    '#####.....#####',
    '#######+#######'] },
  king: { id: 'throne-room', depths: [8, 8], keeper: 'king', rows: [
    '###############',
    '#~~~#.$Y$.#~~~#',
    '#~~....k....~~#',
    '#~.#.......#.~#',
    '#~...........~#',
    '#~.#..~.~..#.~#',
    '#~~.........~~#',
    '#{..#.....#..^#',
    '#####.....#####',
    '#######+#######'] },
  wyrm: { id: 'crater', depths: [8, 8], keeper: 'wyrm', rows: [
    '#################',
    '####==.$Y$.==####',
    '##==....k....==##',
    '#=.............=#',
    '#=..#...=...#..=#',
    '#=.............=#',
    '##~...#...#...~##',
    '##~~.........~~##',
    '######.....######',
    '########+########'] },
};
