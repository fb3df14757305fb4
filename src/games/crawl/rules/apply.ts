import type { Verdict } from '../../../engine/verdict.ts';
import { DEPTHS } from '../content/depths.ts';
import { CODE } from '../content/terrain.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import { use } from './effects.ts';
import type { CrawlEvent } from './events.ts';
import { endure } from './ground.ts';
import { spreadFires } from './harm.ts';
import { move, shootArrow } from './hero.ts';
import { moveMonsters } from './monsters.ts';
import { drop, equip, remove, take } from './pack.ts';
import { observe, relight } from './senses.ts';
import { descend } from './stairs.ts';
import type { State } from './state.ts';
import { Turn } from './turn.ts';

function perform(turn: Turn, command: Command): void {
  if ('way' in command) (command.verb === 'move' ? move : shootArrow)(turn, command.way);
  else if ('item' in command) ({ use, equip, remove, drop })[command.verb](turn, command.item);
  else if (command.verb === 'take') take(turn);
  else turn.tell({ type: 'waited' });
}

export function apply(state: State, line: string): Verdict<CrawlEvent> {
  const { known, level } = state;
  const command = parse(line);
  if ('ok' in command) return command;
  const refusal = refusalOf(known, command);
  if (refusal) return refusal;

  const turn = new Turn(state);
  known.turn++;
  known.chart.changed = [];
  perform(turn, command);
  if (level.terrain[known.hero.at] === CODE.stairs && known.depth < DEPTHS.length && !turn.isOver)
    return { ok: true, events: [...turn.events, ...descend(state)] };

  relight(turn);
  moveMonsters(turn);
  spreadFires(turn);
  for (const creature of [...level.monsters, known.hero])
    if (!turn.isOver && creature.health > 0) endure(turn, creature);
  observe(turn);
  return { ok: true, events: turn.events };
}
