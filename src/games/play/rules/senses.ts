// How the secret dungeon becomes what the player knows.
import { NOWHERE, WAY_COUNT, through, type Cell } from '../../../caves/maze.ts';
import { smellAt } from '../../../caves/smell.ts';
import { HITS_TO_KILL } from '../content/limits.ts';
import { holdsAnything, treasureAt } from './queries/loot.ts';
import { monsterAt } from './queries/monsters.ts';
import type { State } from './state.ts';
import type { Known, Sniff } from './view.ts';

function sniffHere(state: State): Sniff {
  const { dungeon, wounds, known } = state;
  const { at } = known;
  const isAlive = (cell: Cell): boolean => dungeon.lairs[cell] === 1 && wounds[cell] !== HITS_TO_KILL;
  return { at, exits: dungeon.exits[at]!, smell: smellAt(dungeon, isAlive, at), monster: monsterAt(state, at) };
}

function isNews(known: Known, { at, smell, monster }: Sniff): boolean {
  const place = known.places[at];
  if (!place) return true;
  if (place.smell !== smell || place.monster !== monster) return true;
  // A strong smell that outlasts a kill has another source.
  return smell === 'strong' && place.slain !== known.slain;
}

function rememberPlace({ dungeon, known }: State, { at, exits, smell, monster }: Sniff): void {
  const { slain } = known;
  const visited = known.places[at];
  if (visited) {
    visited.smell = smell;
    visited.slain = slain;
    visited.monster = monster;
    return;
  }
  const place = { exits, smell, slain, monster, arrows: dungeon.arrows[at]!, treasure: treasureAt(dungeon, at) };
  known.places[at] = place;
  delete known.marks[at];
  if (holdsAnything(place)) known.leftBehind++;
}

function lookThroughExits(state: State): void {
  const { dungeon, known } = state;
  for (let way = 0; way < WAY_COUNT; way++) {
    const next = through(dungeon, known.at, way);
    if (next === NOWHERE) continue;
    known.changed.push(next);
    if (next === dungeon.end && monsterAt(state, next) === 'dead') known.daylight ??= next;
  }
}

/** Brings what the player knows of their own place up to date. */
export function sense(state: State): { foundDaylight: boolean } {
  const { known } = state;
  const sniff = sniffHere(state);
  // The dead note nothing, so that the post-mortem reasons from what was known a step before.
  if (known.health !== 'dead' && isNews(known, sniff)) known.journal.push(sniff);
  rememberPlace(state, sniff);
  known.changed.push(known.at);

  const daylightBefore = known.daylight;
  lookThroughExits(state);
  return { foundDaylight: known.daylight !== daylightBefore };
}
