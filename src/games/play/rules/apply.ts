import type { Verdict } from '../../../engine/verdict.ts';
import { mark, move, shoot, take } from './actions.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import type { PlayEvent } from './events.ts';
import type { State } from './state.ts';

function carryOut(state: State, command: Command): PlayEvent[] {
  switch (command.verb) {
    case 'move':
      return move(state, command.direction);
    case 'shoot':
      return shoot(state, command.direction, command.distance);
    case 'take':
      return take(state.known, command.item);
    case 'mark':
      return mark(state.known, command);
  }
}

export function apply(state: State, text: string): Verdict<PlayEvent> {
  const { known } = state;
  const command = parse(text, known);
  if ('error' in command) return command;
  const refusal = refusalOf(known, command);
  if (refusal) return refusal;

  known.changed = [known.at];
  known.lastShot = null;
  return { ok: true, events: carryOut(state, command) };
}
