import { positionOf } from '../../../caves/maze.ts';
import { KINDS } from '../content/kinds.ts';
import { gainGems, loseHeart } from './gains.ts';
import { deathOf } from './queries/kit.ts';
import { groundOf, slotAt } from './queries/places.ts';
import { flightOf, foilOf, landingOf, woundOf, type Aim, type Turn } from './queries/shots.ts';
import { stir, type Landing } from './relics.ts';
import { beastsLeft, learn, senseAll } from './senses.ts';
import { clear } from './stairs.ts';
import type { State, Step } from './state.ts';
import type { Known, LastShot } from './view.ts';

/** Whether the shot would hurt one of this kind, were it there. One that it would not gives no sign of having been hit. */
function wouldHurt(known: Known, slot: number, { cave, shot }: Landing): boolean {
  const { kinds, wounds, isGuarded } = known.floor;
  const death = deathOf(known, kinds[slot]!, shot.distance);
  return death !== undefined && !foilOf(death, shot, wounds[cave] ?? [], isGuarded);
}

function strike(state: State, landing: Landing): LastShot['result'] {
  const { known, secrets } = state;
  const { floor } = known;
  const { cave, shot } = landing;
  const bit = groundOf(floor).chart.bits[cave]!;
  const slot = slotAt(floor, secrets.living, cave);
  if (slot < 0 || !wouldHurt(known, slot, landing)) {
    const caves = floor.kinds.map((_, other) => (wouldHurt(known, other, landing) ? bit : 0));
    floor.mistake = { is: 'miss', cell: cave, caves, seen: [...floor.seen], ruledOut: [...floor.ruledOut] };
    caves.forEach((free, other) => learn(state, other, free));
    return 'miss';
  }

  const death = deathOf(known, floor.kinds[slot]!, shot.distance)!;
  const wounds = (floor.wounds[cave] ??= []);
  wounds.push(woundOf(death, shot));
  learn(state, slot, bit);
  if (wounds.length < death.hits) return 'wound';
  delete floor.wounds[cave];
  secrets.living[slot]! &= ~bit;
  floor.seen[slot]! &= ~bit;
  floor.slain[slot]! |= bit;
  return 'kill';
}

function reap(step: Step, landing: Landing): void {
  const { state, events } = step;
  const { known } = state;
  const kind = known.floor.kinds[slotAt(known.floor, known.floor.slain, landing.cave)]!;
  known.kills++;
  senseAll(state);
  events.push({ type: 'slain', kind, ...positionOf(known.floor.maze, landing.cave) });
  gainGems(step, KINDS[kind].bounty ?? 0, 'hoard');
  stir(step, known.relics, 'killed', landing);
}

export function shoot(step: Step, aim: Aim, turn: Turn | null): void {
  const { state, events } = step;
  const { known } = state;
  const { floor } = known;
  const { path } = flightOf(floor.maze, aim, turn);
  const landed = landingOf(floor.maze, aim, turn);
  const landing = landed && { ...landed, over: groundOf(floor).chart.setOf(path.slice(0, -1)) };
  if (`${path}` !== `${flightOf(floor.maze, aim).path}`) floor.used.push('crook');
  floor.mistake = null;
  const result = landing ? strike(state, landing) : 'miss';
  floor.lastShot = { ...aim, turn, result };
  events.push({ type: 'shot', distance: aim.distance, result });
  if (known.arrows > 0) {
    known.arrows--;
  } else {
    loseHeart(step);
    events.push({ type: 'strained' });
  }

  if (result === 'miss') floor.mistakes++;
  if (landing) stir(step, known.relics, result === 'miss' ? 'missed' : 'hit', landing);
  if (result === 'kill') reap(step, landing!);
  if (result === 'miss' || known.outcome === 'lost') return;
  if (beastsLeft(state) === 0) clear(step);
  else if (floor.vows.includes('doubt')) known.arrows++;
}
