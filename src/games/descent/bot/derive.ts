// The solver's two steps, taken slowly and written down. It finds the easiest way to some goal, and then strikes out every
// finding that the goal can do without, so that what is left can be told in a sentence or two.
import { applyClue, isBroken, settle, type Clue, type Effect } from '../rules/queries/clues.ts';
import type { Puzzle } from '../rules/queries/evidence.ts';
import { certain, possible, undecided, withFinding, type Facts, type Finding } from '../rules/queries/facts.ts';
import { MOST_CLUES, refutationsOf } from '../rules/queries/knots.ts';
import { eachOf, type Caves } from '../rules/queries/masks.ts';

/** One thought: a finding, and the clues that give it. With more than one clue it is a knot. */
export interface Link extends Finding {
  clues: Clue[];
}

export interface Goal {
  isMet(facts: Facts): boolean;
}

export interface Derivation<G extends Goal = Goal> {
  goal: G;
  links: Link[];
}

/** How a supposition comes to grief: what it leads to, and then the clue that cannot be met. */
export interface Clash {
  links: Link[];
  clue: Clue;
  effect: Effect;
}

export const isKnot = ({ clues }: Link): boolean => clues.length > 1;
export const withLinks = (facts: Facts, links: readonly Link[]): Facts => links.reduce(withFinding, facts);

function linkBetween(before: Facts, after: Facts, clue: Clue): Link {
  const { slot } = clue;
  const found = certain(after, slot) & ~certain(before, slot);
  return { slot, isIn: found !== 0, caves: found || possible(before, slot) & ~possible(after, slot), clues: [clue] };
}

/** All that follows from one clue at a time, up to the first that cannot be met. */
function follow(start: Facts, clues: readonly Clue[]): { links: Link[]; broken?: Clue } {
  const facts = start.slice();
  const links: Link[] = [];
  for (let known = -1; known < links.length;) {
    known = links.length;
    for (const clue of clues) {
      const before = facts.slice();
      const effect = applyClue(facts, clue);
      if (isBroken(effect)) return { links, broken: clue };
      if (effect === 'news') links.push(linkBetween(before, facts, clue));
    }
  }
  return { links };
}

function holds(facts: Facts, { slot, caves, isIn, clues }: Link): boolean {
  const isRefuted = (cave: Caves): boolean => !settle(withFinding(facts, { slot, caves: cave, isIn: !isIn }), clues);
  return eachOf(caves & undecided(facts, slot)).every(isRefuted);
}

function reaches(start: Facts, links: readonly Link[], goal: Goal): boolean {
  let facts = start;
  for (const link of links) {
    if (!holds(facts, link)) return false;
    facts = withFinding(facts, link);
  }
  return goal.isMet(facts);
}

function trimmed(facts: Facts, all: readonly Link[], goal: Goal): Link[] {
  let links = [...all];
  for (let at = links.length - 1; at >= 0; at--) {
    for (const cave of eachOf(links[at]!.caves)) {
      const fewer = links.with(at, { ...links[at]!, caves: links[at]!.caves & ~cave });
      if (reaches(facts, fewer, goal)) links = fewer;
    }
  }
  return links.filter(({ caves }) => caves !== 0);
}

/** The ways to some goals that take the least kind of thought: none, one clue, a chain of them, or a knot. */
export function derive<G extends Goal>({ facts, clues }: Puzzle, goalsMetBy: (facts: Facts) => G[]): Derivation<G>[] {
  const chain = follow(facts, clues).links;
  const settled = withLinks(facts, chain);
  const knots = (mostClues: number): Link[][] =>
    refutationsOf({ facts: settled, clues }, mostClues).map((knot) => [
      ...chain,
      knot,
      ...follow(withFinding(settled, knot), clues).links,
    ]);
  const stages: (() => Link[][])[] = [
    () => [[]],
    () => clues.map((clue) => follow(facts, [clue]).links),
    () => [chain],
    () => knots(2),
    () => knots(MOST_CLUES),
  ];
  for (const stage of stages) {
    const found = stage().flatMap((links) =>
      goalsMetBy(withLinks(facts, links)).map((goal) => ({ goal, links: trimmed(facts, links, goal) })),
    );
    if (found.length > 0) return found;
  }
  return [];
}

export function clashOf(facts: Facts, knot: Link): Clash {
  const supposed = withFinding(facts, { ...knot, isIn: !knot.isIn });
  const { links: all, broken } = follow(supposed, knot.clues);
  const effectOn = (more: Facts): Effect => applyClue(more.slice(), broken!);
  const links = trimmed(supposed, all, { isMet: (more) => isBroken(effectOn(more)) });
  return { links, clue: broken!, effect: effectOn(withLinks(supposed, links)) };
}

/** All that any number of knots prove, one after another. */
export function closureOf({ facts: start, clues }: Puzzle): Facts {
  for (let facts = start.slice(); ;) {
    settle(facts, clues);
    const knots = refutationsOf({ facts, clues });
    if (knots.length === 0) return facts;
    facts = withLinks(facts, knots);
  }
}
