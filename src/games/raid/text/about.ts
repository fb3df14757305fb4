import { GUN_RANGE } from '../content/buildings.ts';
import { HEROES } from '../content/heroes.ts';

const { king, queen } = HEROES;

export const about = [
  'Raze three villages, each within three minutes. A village is razed when only its walls stand. You lose when time runs out, or when your hero and every troop are dead. Each village is met with a fresh army.',
  `The King (K) strikes the tile he faces, and his Leviathan axe hits everything within ${king.special.radius} tiles. The Archer Queen (Q) hits the framed square ${queen.weapon.ahead} tiles ahead, and nothing nearer. Her Eagle arrow falls on the larger frame, ${queen.special.ahead} tiles ahead, a second after it is loosed. Specials recharge.`,
  'Troops start from the three numbered camps and fight by themselves. Barbarians (B) go for the nearest building and break walls. Archers (A) are frail and shoot over walls. Balloons (O) fly over everything and hunt defences.',
  `Dotted ground is within ${GUN_RANGE} tiles of a defence. A cannon (C) shoots the hero first and cannot hit balloons. A wizard tower (W) hits anything, and splashes those beside its target. Ponds block walkers but not shots.`,
  'Green is above half health, yellow above a fifth, and red below; a hurt thing also shows as a small letter. Healing adds half of the health that is left, so use it early. Rage doubles damage and speed. The nuke destroys a town hall, once in a run.',
  'A level gives a star for the town hall, one for the whole village, and one for doing it with a minute to spare and your hero alive. Seconds left and survivors add to the score.',
];
