import { RAGE } from '../content/spells.ts';
import { addFlash, damageBuilding } from './combat.ts';
import type { RaidEvent } from './events.ts';
import { endIfOver } from './outcomes.ts';
import { healingFor, raidersOf } from './queries/army.ts';
import { hallOf } from './queries/village.ts';
import type { Raid } from './view.ts';

export function heal(raid: Raid): RaidEvent[] {
  let health = 0;
  for (const raider of raidersOf(raid)) {
    const healing = healingFor(raider);
    raider.health += healing;
    health += healing;
    addFlash(raid, 'heal', raider);
  }
  raid.heals--;
  return [{ type: 'healed', health }];
}

export function rage(raid: Raid): RaidEvent[] {
  raid.rages--;
  raid.raging = RAGE.ticks;
  return [{ type: 'rage-began' }];
}

export function nuke(raid: Raid): RaidEvent[] {
  const hall = hallOf(raid.village);
  const events: RaidEvent[] = [{ type: 'nuked' }];
  raid.hasNuke = false;
  addFlash(raid, 'nuke', hall);
  damageBuilding(raid, hall, hall.health, events);
  endIfOver(raid, events);
  return events;
}
