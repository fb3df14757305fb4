// Players who walk through the real rules, written apart from the models that generation uses so as to check them.
import { beside, opens, reverse } from '../../../src/caves/maze.ts';
import { pick, seedDice } from '../../../src/engine/dice.ts';
import { explorePlain, routeTo } from '../../../src/games/play/bot/walks.ts';
import { apply } from '../../../src/games/play/rules/apply.ts';
import { enter } from '../../../src/games/play/rules/enter.ts';
import { Reasoner } from '../../../src/games/play/rules/queries/reasoner.ts';
import type { Dungeon, Options } from '../../../src/games/play/rules/view.ts';
import { Verdicts } from '../../../src/games/play/screen/verdicts.ts';
import { DIRECTIONS } from '../../../src/grid/directions.ts';
import { nearest } from '../../../src/grid/search.ts';

export type Style = 'careful' | 'trigger-happy' | 'thoughtful';

/** Whether the player wins without ever taking a risky step. */
export function walk(dungeon: Dungeon, options: Options, style: Style, seed: string): boolean {
  const state = enter(dungeon, options, seedDice(seed, 'play'));
  const { known } = state;
  const dice = seedDice(seed, 'walker');
  const reasoner = new Reasoner(options);
  const cleared = new Set<number>();
  const size = options.rows * options.cols;

  const ways = (cell: number, way: number) =>
    opens(known.places[cell]?.exits ?? 0, way) ? beside(options, cell, way) : -1;
  const neighbours = (cell: number) => [0, 1, 2, 3].map((way) => ways(cell, way)).filter((next) => next >= 0);
  const around = (cell: number) =>
    [0, 1, 2, 3]
      .map((way) => [beside(options, cell, way), reverse(way)] as const)
      .filter(([from, way]) => ways(from, way) === cell);
  const isSafe = (cell: number) =>
    style === 'thoughtful'
      ? reasoner.catchUp(known.journal).safetyOf(cell) === 'safe'
      : cleared.has(cell) ||
        around(cell).some(
          ([from]) =>
            known.places[from]!.smell !== 'strong' ||
            neighbours(from).some((one) => known.places[one]?.smell === 'none'),
        );
  const goTo = (isGoal: (cell: number) => boolean) => {
    const route = nearest(size, known.at, ways, isGoal);
    for (const way of route?.directions ?? []) apply(state, `move ${DIRECTIONS[way]}`);
    return route !== undefined;
  };
  const shoot = (way: number) => {
    do if (!apply(state, `shoot ${DIRECTIONS[way]} 1`).ok) return false;
    while (known.lastShot === 'wound');
    return Boolean(cleared.add(ways(known.at, way)));
  };

  while (known.outcome === 'playing') {
    apply(state, 'take all');
    for (const way of style === 'trigger-happy' ? [0, 1, 2, 3] : []) {
      const next = ways(known.at, way);
      if (next >= 0 && known.places[known.at]!.smell !== 'none' && !known.places[next] && !cleared.has(next))
        shoot(way);
    }
    if (goTo((cell) => !known.places[cell] && isSafe(cell))) continue;
    if (
      style === 'thoughtful' &&
      reasoner.staleSmells.size > 0 &&
      goTo((cell) => cell !== known.at && reasoner.staleSmells.has(cell))
    )
      continue;
    const doubts = Object.keys(known.places).flatMap((from) =>
      [0, 1, 2, 3]
        .filter((way) => ways(+from, way) >= 0 && !known.places[ways(+from, way)])
        .map((way) => [+from, way] as const),
    );
    const [from, way] = pick(dice, doubts);
    goTo((cell) => cell === from);
    if (!isSafe(ways(from, way)) && !shoot(way)) return false;
  }
  return known.outcome === 'won';
}

/**
 * Whether the dullest script wins: `o`, walk up to the nearest `?`, shoot distance 1 until nothing howls, and step in.
 * It reads no smell. With no arrows left it steps in blind, and gives up at the screen's question unless it overrules that.
 */
export function playDully(dungeon: Dungeon, options: Options, seed: string, overrules = false): boolean {
  const state = enter(dungeon, options, seedDice(seed, 'play'));
  const { known } = state;
  const verdicts = new Verdicts();
  while (known.outcome === 'playing') {
    const explore = explorePlain();
    for (let stride = explore(known); 'command' in stride; stride = explore(known)) apply(state, stride.command);
    const toDaylight = routeTo(known, (cell) => cell === known.daylight);
    const route = toDaylight ?? routeTo(known, (cell) => !known.places[cell]);
    if (!route) return false;
    const ways = route.directions.map((way) => DIRECTIONS[way]);
    const last = ways.pop();
    for (const way of ways) apply(state, `move ${way}`);
    let isClear = toDaylight !== undefined;
    while (!isClear && apply(state, `shoot ${last} 1`).ok) isClear = known.lastShot !== 'wound';
    if (!isClear && !overrules && verdicts.dangerIn(known, route.goal)) return false;
    apply(state, `move ${last}`);
  }
  return known.outcome === 'won';
}
