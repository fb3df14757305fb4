// How a try at a village ends, and what follows it: the next village, another try, or the end of the run.
import { LEVELS, RESPITE, RETRY } from '../content/levels.ts';
import { beginLevel, nextVillage } from '../generate/generate.ts';
import type { RaidEvent } from './events.ts';
import { survey } from './plots.ts';
import { survivorsOf } from './queries/army.ts';
import { retryPriceOf, talliesOf, tallyOf } from './queries/score.ts';
import { targetsOf } from './queries/village.ts';
import type { State } from './state.ts';
import type { Defeat, Raid } from './view.ts';

function winLevel(raid: Raid): RaidEvent[] {
  const isLast = raid.level === LEVELS.length;
  raid.phase = isLast ? 'won' : 'respite';
  raid.respite = isLast ? 0 : RESPITE;
  const won: RaidEvent = { type: 'level-won', level: raid.level, stars: tallyOf(raid).stars };
  return isLast ? [won, { type: 'won' }] : [won];
}

export function loseRun(raid: Raid, cause: Defeat): RaidEvent[] {
  raid.phase = cause;
  raid.offer = null;
  return [{ type: 'lost', cause }];
}

export function loseLevel(raid: Raid, cause: Defeat): RaidEvent[] {
  raid.isScouting = false;
  if (raid.retries === 0) return loseRun(raid, cause);
  raid.phase = 'beaten';
  raid.offer = { cause, ticks: RETRY.ticks };
  return [{ type: 'level-lost', level: raid.level, cause }];
}

/** A village that falls on the last tick, or with the last raider, is won. */
export function endIfOver(raid: Raid, events: RaidEvent[]): void {
  if (targetsOf(raid.village).length === 0) events.push(...winLevel(raid));
  else if (raid.clock === 0) events.push(...loseLevel(raid, 'timed-out'));
  else if (survivorsOf(raid) === 0) events.push(...loseLevel(raid, 'routed'));
}

/** A tick of the respite. */
export function marchOn(state: State): RaidEvent[] {
  const { raid } = state;
  raid.respite--;
  if (raid.respite > 0) return [];
  const kindsRazed = [...raid.kindsRazed, raid.village.kind];
  const baggage = { ...raid, tallies: talliesOf(raid), kindsRazed };
  state.raid = beginLevel(nextVillage(state.dice, kindsRazed), raid.hero.kind, baggage, raid.nextArmy);
  return [{ type: 'level-began', level: state.raid.level }];
}

/** The same village, made whole. No dice are rolled, so the villages to come stay as they were. */
export function retry(state: State): RaidEvent[] {
  const { raid } = state;
  const price = retryPriceOf(raid);
  const buildings = raid.village.buildings.map((building) => ({ ...building, health: building.max, reload: 0 }));
  const village = { ...raid.village, buildings, ...survey(buildings) };
  state.raid = beginLevel(village, raid.hero.kind, { ...raid, retries: raid.retries - 1 }, raid.army);
  state.raid.failures = raid.failures + 1;
  return [{ type: 'retried', level: raid.level, ...price }];
}
