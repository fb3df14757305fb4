import { secondsLeft } from '../../../engine/time.ts';
import { FLASH_TICKS } from '../content/flashes.ts';
import { WARNINGS } from '../content/levels.ts';
import { fireDefences } from './defences.ts';
import type { RaidEvent } from './events.ts';
import { moveHero } from './hero.ts';
import { endIfOver, loseRun, marchOn } from './outcomes.ts';
import type { State } from './state.ts';
import { moveTroop } from './troops.ts';
import type { Raid } from './view.ts';

function ageFlashes(raid: Raid): void {
  for (const flash of raid.flashes) flash.age++;
  raid.flashes = raid.flashes.filter(({ kind, age }) => age < FLASH_TICKS[kind]);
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
  if (raid.offer) {
    raid.offer.ticks--;
    return raid.offer.ticks > 0 ? [] : loseRun(raid, raid.offer.cause);
  }

  const events: RaidEvent[] = [];
  moveHero(raid, events);
  for (const troop of raid.troops) moveTroop(raid, troop, events);
  fireDefences(raid, events);
  spendRage(raid, events);
  runClock(raid, events);
  endIfOver(raid, events);
  return events;
}
