import type { Dice } from '../../engine/dice.ts';
import type { Outcome } from '../../engine/game.ts';
import { secondsLeft } from '../../engine/time.ts';
import { FLASH_TICKS } from './combat.ts';
import { HEAL, HEROES, LEVELS, LEVEL_TICKS, RAGE, RESPITE, TROOPS, WARNINGS, type HeroKind } from './content.ts';
import { fireDefences } from './defences.ts';
import { generate } from './generate.ts';
import { moveHero } from './hero.ts';
import { survivorsOf, tallyOf } from './score.ts';
import type { Raid, RaidEvent, State, Tally } from './state.ts';
import { moveTroop } from './troops.ts';
import { targetsOf } from './village.ts';

/** A fresh army before the next village. Only the nuke and the score carry over. */
export function muster(dice: Dice, kind: HeroKind, tallies: Tally[] = [], hasNuke = true): Raid {
  const village = generate(dice, LEVELS[tallies.length]!);
  const health = HEROES[kind].health[tallies.length]!;
  return {
    level: tallies.length + 1,
    phase: 'fighting',
    clock: LEVEL_TICKS,
    respite: 0,
    idle: RESPITE,
    village,
    hero: {
      kind,
      ...village.camps[0]!,
      health,
      max: health,
      rest: 0,
      reload: 0,
      facing: 'east',
      willStep: null,
      willStrike: false,
      recharge: 0,
      special: null,
    },
    troops: [],
    reserves: { barbarian: TROOPS.barbarian.ranks, archer: TROOPS.archer.ranks, balloon: TROOPS.balloon.ranks },
    heals: HEAL.uses,
    rages: RAGE.uses,
    raging: 0,
    hasNuke,
    flashes: [],
    tallies,
  };
}

export function outcomeOf({ phase }: Raid): Outcome {
  return phase === 'fighting' || phase === 'respite' ? 'playing' : phase === 'won' ? 'won' : 'lost';
}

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
