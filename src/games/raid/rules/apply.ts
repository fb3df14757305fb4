import type { Verdict } from '../../../engine/verdict.ts';
import { isOrder, parse, refusalOf, type Command, type Order } from './commands.ts';
import type { RaidEvent } from './events.ts';
import { useSpecial } from './hero.ts';
import { loseLevel, loseRun, retry } from './outcomes.ts';
import { heal, nuke, rage } from './spells.ts';
import type { State } from './state.ts';
import { tick } from './tick.ts';
import { chooseArmy, sendTroop } from './troops.ts';
import type { Raid } from './view.ts';

function obey(raid: Raid, command: Order): RaidEvent[] {
  const { hero } = raid;
  raid.isScouting = false;
  switch (command.verb) {
    case 'face':
      hero.facing = command.direction;
      return [{ type: 'ordered', order: 'face' }];
    case 'move':
      hero.facing = command.direction;
      hero.willStep = command.direction;
      return [{ type: 'ordered', order: 'move' }];
    case 'attack':
      hero.willStrike = true;
      return [{ type: 'ordered', order: 'attack' }];
    case 'special':
      return useSpecial(raid);
    case 'heal':
      return heal(raid);
    case 'rage':
      return rage(raid);
    case 'nuke':
      return nuke(raid);
    case 'send':
      return sendTroop(raid, command.troop, command.point);
  }
}

function carryOut(state: State, command: Command): RaidEvent[] {
  const { raid } = state;
  if (command.verb === 'tick') return tick(state);
  if (command.verb === 'retry') return retry(state);
  raid.idle = 0;
  if (command.verb === 'army') return chooseArmy(raid, command.army);
  // Any order turns the offer down, so a program that knows nothing of retries is neither refused nor kept waiting.
  if (raid.offer) return loseRun(raid, raid.offer.cause);
  return isOrder(command) ? obey(raid, command) : loseLevel(raid, 'gave-up');
}

export function apply(state: State, text: string): Verdict<RaidEvent> {
  const command = parse(text);
  if ('ok' in command) return command;
  return refusalOf(state.raid, command) ?? { ok: true, events: carryOut(state, command) };
}
