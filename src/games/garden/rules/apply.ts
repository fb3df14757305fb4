import type { Verdict } from '../../../engine/verdict.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import type { GardenEvent } from './events.ts';
import { settleFog } from './fog.ts';
import { bringSeeds, buyPlant, digUp } from './planting.ts';
import type { State } from './state.ts';
import { collectSun } from './sun.ts';
import { tick } from './time.ts';
import type { Turn } from './turn.ts';

function perform(state: State, turn: Turn, command: Command): void {
  switch (command.verb) {
    case 'tick':
      return tick(state, turn);
    case 'collect':
      return collectSun(turn);
    case 'plant':
      buyPlant(turn, command.kind, command);
      return settleFog(state, turn);
    case 'dig':
      digUp(turn, command);
      return settleFog(state, turn);
    case 'bring':
      return bringSeeds(turn, command.kinds);
  }
}

export function apply(state: State, line: string): Verdict<GardenEvent> {
  const { known } = state;
  const command = parse(line, known);
  if ('ok' in command) return command;
  const refusal = refusalOf(command, known);
  if (refusal) return refusal;
  const turn: Turn = { known, lawn: known.lawn, events: [] };
  perform(state, turn, command);
  return { ok: true, events: turn.events };
}
