import type { Verdict } from '../../../engine/verdict.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import type { RaidEvent } from './events.ts';
import { useSpecial } from './hero.ts';
import { heal, nuke, rage } from './spells.ts';
import type { State } from './state.ts';
import { tick } from './tick.ts';
import { sendTroop } from './troops.ts';

function obey(state: State, command: Command): RaidEvent[] {
  const { raid } = state;
  const { hero } = raid;
  if (command.verb === 'tick') return tick(state);
  raid.idle = 0;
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

export function apply(state: State, text: string): Verdict<RaidEvent> {
  const command = parse(text);
  if ('ok' in command) return command;
  return refusalOf(state.raid, command) ?? { ok: true, events: obey(state, command) };
}
