import { secondsLeft } from '../../../engine/time.ts';
import { FLASH_TICKS } from '../content/flashes.ts';
import { LEVELS, RESPITE, WARNINGS } from '../content/levels.ts';
import { beginLevel } from '../generate/generate.ts';
import { makeVillage } from '../generate/village.ts';
import { fireDefences } from './defences.ts';
import type { RaidEvent } from './events.ts';
import { moveHero } from './hero.ts';
import { survivorsOf } from './queries/army.ts';
import { talliesOf, tallyOf } from './queries/score.ts';
import { targetsOf } from './queries/village.ts';
import type { State } from './state.ts';
import { moveTroop } from './troops.ts';
import type { Raid } from './view.ts';

function winLevel(raid: Raid, events: RaidEvent[]): void {
  const isLast = raid.level === LEVELS.length;
  raid.phase = isLast ? 'won' : 'respite';
  raid.respite = isLast ? 0 : RESPITE;
  events.push({ type: 'level-won', level: raid.level, stars: tallyOf(raid).stars });
  if (isLast) events.push({ type: 'won' });
}

function lose(raid: Raid, cause: 'routed' | 'timed-out', events: RaidEvent[]): void {
  raid.phase = cause;
  events.push({ type: 'lost', cause });
}

/** A village that falls on the last tick, or with the last raider, is won. */
export function endIfOver(raid: Raid, events: RaidEvent[]): void {
  if (targetsOf(raid.village).length === 0) winLevel(raid, events);
  else if (raid.clock === 0) lose(raid, 'timed-out', events);
  else if (survivorsOf(raid) === 0) lose(raid, 'routed', events);
}

function ageFlashes(raid: Raid): void {
  for (const flash of raid.flashes) flash.age++;
  raid.flashes = raid.flashes.filter(({ kind, age }) => age < FLASH_TICKS[kind]);
}

function marchOn(state: State): RaidEvent[] {
  const { raid } = state;
  raid.respite--;
  if (raid.respite > 0) return [];
  const tallies = talliesOf(raid);
  const village = makeVillage(state.dice, LEVELS[tallies.length]!);
  state.raid = beginLevel(village, raid.hero.kind, tallies, raid.hasNuke);
  return [{ type: 'level-began', level: state.raid.level }];
}

function spendRage(raid: Raid, events: RaidEvent[]): void {
  if (raid.raging === 0) return;
  raid.raging--;
  if (raid.raging === 0) events.push({ type: 'rage-ended' });
}

function runClock(raid: Raid, events: RaidEvent[]): void {
  raid.clock--;
  if (WARNINGS.includes(raid.clock)) events.push({ type: 'time-low', seconds: secondsLeft(raid.clock) });
}

/** A tenth of a second: the hero acts, then the troops in the order they were sent, then the defences. */
export function tick(state: State): RaidEvent[] {
  const { raid } = state;
  raid.idle++;
  ageFlashes(raid);
  if (raid.phase === 'respite') return marchOn(state);

  const events: RaidEvent[] = [];
  moveHero(raid, events);
  for (const troop of raid.troops) moveTroop(raid, troop, events);
  fireDefences(raid, events);
  spendRage(raid, events);
  runClock(raid, events);
  endIfOver(raid, events);
  return events;
}
