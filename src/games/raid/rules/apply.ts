import { sumOf } from '../../../engine/numbers.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import { HEROES } from '../content/heroes.ts';
import { RAGE } from '../content/spells.ts';
import { TROOPS, TROOP_KINDS, type TroopKind } from '../content/troops.ts';
import { batter, flash } from './combat.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import type { RaidEvent } from './events.ts';
import { furyOf, mendOf, raidersOf } from './queries/army.ts';
import { aimOf } from './queries/hero.ts';
import { hallOf } from './queries/village.ts';
import type { State } from './state.ts';
import { judge, tick } from './tick.ts';
import type { Raid } from './view.ts';

function heal(raid: Raid): RaidEvent {
  let health = 0;
  for (const raider of raidersOf(raid)) {
    const mend = mendOf(raider);
    raider.health += mend;
    health += mend;
    flash(raid, 'heal', raider);
  }
  raid.heals--;
  return { type: 'healed', health };
}

function send(raid: Raid, kind: TroopKind, point: number): RaidEvent {
  const { reserves, troops, village } = raid;
  const id = 1 + sumOf(TROOP_KINDS, (one) => TROOPS[one].ranks - reserves[one]);
  const { health } = TROOPS[kind];
  troops.push({
    id,
    kind,
    ...village.camps[point - 1]!,
    health,
    max: health,
    rest: 0,
    reload: 0,
    target: null,
    route: [],
  });
  reserves[kind]--;
  return { type: 'sent', troop: kind, point };
}

function nuke(raid: Raid): RaidEvent[] {
  const hall = hallOf(raid.village);
  const events: RaidEvent[] = [{ type: 'nuked' }];
  raid.hasNuke = false;
  flash(raid, 'nuke', hall);
  batter(raid, hall, hall.health, events);
  judge(raid, events);
  return events;
}

function obey(state: State, order: Command): RaidEvent[] {
  const { raid } = state;
  const { hero } = raid;
  if (order.verb !== 'tick') raid.idle = 0;
  switch (order.verb) {
    case 'tick':
      return tick(state);
    case 'move':
    case 'face':
      hero.facing = order.direction;
      if (order.verb === 'move') hero.willStep = order.direction;
      return [{ type: 'ordered', order: order.verb }];
    case 'attack':
      hero.willStrike = true;
      return [{ type: 'ordered', order: 'attack' }];
    case 'special': {
      const { special } = HEROES[hero.kind];
      hero.special = { at: aimOf(hero, special), damage: special.damage * furyOf(raid), landsIn: special.delay };
      hero.recharge = special.recharge;
      return [{ type: 'special-used' }];
    }
    case 'heal':
      return [heal(raid)];
    case 'rage':
      raid.rages--;
      raid.raging = RAGE.ticks;
      return [{ type: 'rage-began' }];
    case 'nuke':
      return nuke(raid);
    case 'send':
      return [send(raid, order.troop, order.point)];
  }
}

export function apply(state: State, command: string): Verdict<RaidEvent> {
  const order = parse(command);
  if ('ok' in order) return order;
  return refusalOf(state.raid, order) ?? { ok: true, events: obey(state, order) };
}
