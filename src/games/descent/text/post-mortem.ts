// After a step into harm or a miss: what the clues had said, worked out from what was known just before.
import type { Cell } from '../../../caves/maze.ts';
import { capital, listed } from '../../../strings/prose.ts';
import { derive, type Goal, type Link } from '../bot/derive.ts';
import { isBrief } from '../bot/plan.ts';
import { sumOf, lowest } from '../../../engine/numbers.ts';
import { puzzleOf, type Puzzle } from '../rules/queries/evidence.ts';
import { certain, possible } from '../rules/queries/facts.ts';
import { groundOf, nameOf } from '../rules/queries/places.ts';
import { evidenceOf } from '../rules/queries/sketch.ts';
import type { Mistake, View } from '../rules/view.ts';
import { Reasons } from './reasons.ts';

export interface PostMortem {
  text: string;
  /** The places that it names. */
  cells: Cell[];
}

function goalOf({ is, caves }: Mistake): Goal {
  if (is === 'hurt') return { isMet: (facts) => caves.some((own, slot) => (certain(facts, slot) & own) !== 0) };
  return { isMet: (facts) => caves.every((own, slot) => (possible(facts, slot) & own) === 0) };
}

function proofOf(puzzle: Puzzle, goal: Goal): Link[] | undefined {
  const ways = derive(puzzle, (facts) => (goal.isMet(facts) ? [goal] : []));
  return lowest(ways, ({ links }) => sumOf(links, ({ clues }) => clues.length))?.links;
}

function explain(view: View, mistake: Mistake, reasons: Reasons, name: (cell: Cell) => string): string {
  const puzzle = puzzleOf({ ...evidenceOf(view), seen: mistake.seen, ruledOut: mistake.ruledOut });
  const links = proofOf(puzzle, goalOf(mistake));
  if (links?.length === 0)
    return mistake.is === 'hurt' ? 'It was on your chart.' : 'Your chart had already ruled that out.';
  if (links && isBrief(links))
    return `The clues had told: ${reasons
      .tell(puzzle.facts, links)
      .join(' ')
      .replace(/^./, (first) => first.toLowerCase())}`;

  const telling =
    links?.flatMap(({ clues }) => clues) ??
    puzzle.clues.filter(({ slot, caves }) => (caves & mistake.caves[slot]!) !== 0);
  const places = [...new Set(telling.filter(({ source }) => source === 'place').map(({ place }) => place))];
  if (places.length === 0) return 'No clue had spoken of it yet, so that was a guess.';
  const clues = `the ${places.length > 1 ? 'clues' : 'clue'} at ${listed(places.map(name))}`;
  if (links) return `${capital(clues)} gave it away, one after another.`;
  return `That was a guess: ${clues} ${mistake.is === 'hurt' ? 'warned of it' : 'spoke of it'}, but proved nothing yet.`;
}

const known = new WeakMap<View, PostMortem>();

export function postMortemOf(view: View): PostMortem | undefined {
  const { floor } = view;
  const { mistake } = floor;
  if (!mistake || mistake.caves.every((caves) => caves === 0)) return undefined;
  if (!known.has(view)) {
    const cells = new Set<Cell>();
    const name = (cell: Cell): string => (cells.add(cell), nameOf(floor.maze, cell));
    const text = explain(view, mistake, new Reasons(groundOf(floor), name), name);
    known.set(view, { text, cells: [...cells] });
  }
  return known.get(view);
}
