import { positionOf, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Progress } from '../../../engine/game.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import { VOW_IDS } from '../content/vows.ts';
import { HINTED, parse, type Command } from './commands.ts';
import type { DescentEvent } from './events.ts';
import { move } from './move.ts';
import { groundOf } from './queries/places.ts';
import { stir } from './relics.ts';
import { shoot } from './shoot.ts';
import { buy, descend } from './stairs.ts';
import type { State, Step } from './state.ts';

/** Marking one kind out leaves a cave's other marks. Any other mark replaces them. */
function setMarks({ state, events }: Step, mark: string, cells: Cell[]): void {
  const { floor } = state.known;
  const caves = groundOf(floor).chart.setOf(cells);
  floor.kinds.forEach((kind, slot) => {
    if (mark.startsWith('no-') && mark !== `no-${kind}`) return;
    const isOut = mark === 'safe' || mark === `no-${kind}`;
    floor.markedIn[slot] = (floor.markedIn[slot]! & ~caves) | (mark === kind ? caves : 0);
    floor.markedOut[slot] = (floor.markedOut[slot]! & ~caves) | (isOut ? caves : 0);
  });
  events.push({ type: 'marked', mark, caves: cells.map((cell) => positionOf(floor.maze, cell)) });
}

function carryOut(step: Step, command: Command, progress: Progress): void {
  const { known } = step.state;
  switch (command.verb) {
    case 'move':
      return move(step, command.direction);
    case 'shoot':
      return shoot(
        step,
        { from: known.floor.at, aim: wayOf(command.direction), distance: command.distance },
        command.turn,
      );
    case 'mark':
      return setMarks(step, command.mark, command.cells);
    case 'use':
      known.floor.used.push(command.relic);
      return stir(step, [command.relic], 'used', command.cell);
    case 'buy':
      return buy(step, command.relic);
    case 'vow':
    case 'renounce':
      known.sworn = VOW_IDS.filter((vow) => (vow === command.vow ? command.verb === 'vow' : known.sworn.includes(vow)));
      return void step.events.push({ type: command.verb === 'vow' ? 'vowed' : 'renounced', vow: command.vow });
    case 'descend':
      return descend(step, command.way, progress);
  }
}

export function apply(state: State, text: string, progress: Progress = () => {}): Verdict<DescentEvent> {
  const { known } = state;
  const isHinted = text === HINTED || text.startsWith(`${HINTED} `);
  const command = text === HINTED ? undefined : parse(isHinted ? text.slice(HINTED.length + 1) : text, known);
  if (command && 'error' in command) return command;

  const step: Step = { state, events: [] };
  if (isHinted) known.floor.isHinted = true;
  if (command) carryOut(step, command, progress);
  if (known.outcome === 'lost') {
    known.floor.seen = [...state.secrets.living];
    step.events.push({ type: 'died' });
  }
  return { ok: true, events: step.events };
}
