import { secondsLeft } from '../../../engine/time.ts';
import { FLASH_TICKS } from '../content/flashes.ts';
import { LEVELS, RESPITE, WARNINGS } from '../content/levels.ts';
import { muster } from '../generate/generate.ts';
import { fireDefences } from './defences.ts';
import type { RaidEvent } from './events.ts';
import { moveHero } from './hero.ts';
import { survivorsOf } from './queries/army.ts';
import { tallyOf } from './queries/score.ts';
import { targetsOf } from './queries/village.ts';
import type { State } from './state.ts';
import { moveTroop } from './troops.ts';
import type { Raid } from './view.ts';

/** Ends the level if it is over. A village that falls on the last tick, or with the last raider, is won. */
export function judge(raid: Raid, events: RaidEvent[]): void {
  if (targetsOf(raid.village).length === 0) {
    const isLast = raid.level === LEVELS.length;
    raid.phase = isLast ? 'won' : 'respite';
    raid.respite = isLast ? 0 : RESPITE;
    events.push({ type: 'level-won', level: raid.level, stars: tallyOf(raid).stars });
    if (isLast) events.push({ type: 'won' });
  } else if (survivorsOf(raid) === 0 || raid.clock === 0) {
    raid.phase = raid.clock === 0 ? 'timed-out' : 'routed';
    events.push({ type: 'lost', cause: raid.phase });
  }
}

/** A tenth of a second: the hero acts, then the troops in the order they were sent, then the defences. */
export function tick(state: State): RaidEvent[] {
  const { raid } = state;
  const events: RaidEvent[] = [];
  raid.idle++;
  raid.flashes = raid.flashes.filter((flash) => ++flash.age < FLASH_TICKS[flash.kind]);
  if (raid.phase === 'respite') {
    if (--raid.respite > 0) return events;
    state.raid = muster(state.dice, raid.hero.kind, [...raid.tallies, tallyOf(raid)], raid.hasNuke);
    return [{ type: 'level-began', level: state.raid.level }];
  }

  moveHero(raid, events);
  for (const troop of raid.troops) moveTroop(raid, troop, events);
  fireDefences(raid, events);
  if (raid.raging > 0 && --raid.raging === 0) events.push({ type: 'rage-ended' });
  if (WARNINGS.includes(--raid.clock)) events.push({ type: 'time-low', seconds: secondsLeft(raid.clock) });
  judge(raid, events);
  return events;
}
