import { capital } from '../../../strings/prose.ts';
import { BUILDINGS, GUN_RANGE } from '../content/buildings.ts';
import { HEROES } from '../content/heroes.ts';
import { RETRY } from '../content/levels.ts';
import { BUDGET, TROOPS, TROOP_KINDS } from '../content/troops.ts';
import { LETTERS } from './marks.ts';

const { king, queen } = HEROES;

export const about = [
  'Raze three villages, each within three minutes. A village is razed when only its walls stand. It is lost when time runs out, or when your hero and every troop are dead. Each village is met with a fresh army.',
  `The King (K) strikes the tile he faces, and his Leviathan axe hits everything within ${king.special.radius} tiles. The Archer Queen (Q) hits the framed square ${queen.weapon.ahead} tiles ahead, and nothing nearer. Her Eagle arrow falls on the larger frame, ${queen.special.ahead} tiles ahead, a second after it is loosed. Specials recharge.`,
  `Villages are open, walled or heavy in towers. Scout each before your first order, and spend a budget of ${BUDGET} on the army that suits it. Troops start from the three camps and fight by themselves, but seldom win without the hero.`,
  ...TROOP_KINDS.map((kind) => `${capital(kind)} (${LETTERS[kind]}), costs ${TROOPS[kind].cost}. ${TROOPS[kind].use}.`),
  `Letters are yours, a digit counts the troops on one tile, and shapes are the village's. Defences bristle. A cannon shoots the hero first and cannot hit balloons. A wizard tower hits anything, and splashes those beside its target. Both reach ${GUN_RANGE} tiles, as far as the dots. A mortar shells walkers up to ${BUILDINGS.mortar.gun!.range} tiles off, but cannot harm the hero. Ponds block walkers but not shots.`,
  'Green is above half health, yellow above a fifth, and red below; a hurt thing also turns small or hollow. Healing adds half of the health that is left, so use it early. Rage doubles damage and speed. The nuke destroys a town hall and nothing else, once in a run.',
  `A lost cause can be given up. ${RETRY.uses} times in a run a lost village can be tried again, for ${RETRY.points} points and those won in the failed try.`,
  'A level gives a star for the town hall, one for the whole village, and one for doing it with a minute to spare and your hero alive. Seconds left and survivors add to the score.',
];
