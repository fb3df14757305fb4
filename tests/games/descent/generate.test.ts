import { pick, seedDice } from '../../../src/engine/dice.ts';
import { sumOf } from '../../../src/engine/numbers.ts';
import { LAST_DEPTH, WAYS_DOWN } from '../../../src/games/descent/content/floors.ts';
import { KIND_IDS, MASTERS } from '../../../src/games/descent/content/kinds.ts';
import { tamenessOf } from '../../../src/games/descent/generate/bait.ts';
import { makeFloor, type Order } from '../../../src/games/descent/generate/floor.ts';
import { beginOn, untrodden } from '../../../src/games/descent/generate/generate.ts';
import { kindsOn, knotsOn } from '../../../src/games/descent/generate/route.ts';
import { descent } from '../../../src/games/descent/index.ts';
import { purchaseRefusal } from '../../../src/games/descent/rules/commands.ts';
import { groundOf } from '../../../src/games/descent/rules/queries/places.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { guesser } from './guesser.ts';
import { begun, botGoing, leastKnotsOn, must, playOn, surveyOf } from './runs.ts';

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const isCleared = ({ known }: State) => known.floor.isCleared;

/** The state at the start of each floor of a run that the bot has won. */
function floorsOf(state: State, wayAt: (depth: number) => number): State[] {
  const floors = [copy(state)];
  playOn(state, botGoing(wayAt), undefined, (_, command) => {
    const events = must(state, command);
    if (events.some(({ type }) => type === 'descended')) floors.push(copy(state));
    return events;
  });
  expect(state.known).toMatchObject({ outcome: 'won', arrows: 2, hearts: state.known.mostHearts });
  expect(state.known.cleared.map(({ mistakes }) => mistakes)).toEqual(Array(LAST_DEPTH).fill(0));
  return floors;
}

describe('whole runs', () => {
  let plain: State[];
  let all: State[];
  beforeAll(() => {
    plain = floorsOf(begun('test 1'), () => 1);
    all = [...plain, ...floorsOf(begun('test 2', { rank: 5, vows: ['hush', 'doubt', 'thrift'] }), () => 2)];
  }, 120_000);

  test('have their knots, each of three clues at most', () => {
    for (const { depth, knots } of all.map(surveyOf)) {
      expect(knots.length).toBeGreaterThanOrEqual(leastKnotsOn(depth));
      expect(knots.filter((clues) => depth === 1 || clues > 3)).toEqual([]);
    }
  });

  test('need long shots and bent ones', () => {
    const deep = all.map(surveyOf).filter(({ depth }) => depth >= 3);
    const share = (what: 'long' | 'bent') => sumOf(deep, (floor) => floor[what]) / sumOf(deep, ({ beasts }) => beasts);
    expect(share('long')).toBeGreaterThanOrEqual(0.4);
    expect(share('bent')).toBeGreaterThanOrEqual(0.15);
  });

  test('trip a guesser more often than three hearts and two arrows can bear', () => {
    const mistakes = plain.map(copy).map((state) => {
      state.known.hearts = 9;
      playOn(state, (view) => guesser(view, { way: 1, choosiness: 0 }), isCleared);
      return state.known.floor.mistakes;
    });
    expect(mistakes[0]).toBe(0);
    expect(sumOf(mistakes, Number)).toBeGreaterThan(4);
  });

  test('are chosen for the guesses that go wrong on them', () => {
    const stumbles = all.map(({ known: { floor }, secrets }) => {
      const layout = { start: floor.at, lairs: secrets.living };
      return 100 * (1 - tamenessOf(groundOf(floor), layout, floor.vows, 99));
    });
    // Floors that are taken as they come trip a gambler about once each.
    expect(sumOf(stumbles, Number) / all.length).toBeGreaterThan(1.4);
  });

  test('leave a hint that is safe after any blunders and any wrong marks', () => {
    for (const state of all.map(copy)) {
      const dice = seedDice(`${state.known.floor.depth}`, 'blunders');
      const { known } = state;
      known.hearts = known.arrows = 99;
      for (let turn = 0; turn < 12 && !isCleared(state); turn++) {
        must(state, pick(dice, descent.commands(descent.view(state)).list));
        const mark = pick(dice, ['safe', ...known.floor.kinds]);
        descent.rules.apply(state, `mark ${mark} ${pick(dice, [...'abcdef'])}${pick(dice, [1, 2, 3, 4, 5])}`);
      }
      const before = known.floor.mistakes;
      playOn(state, botGoing(), isCleared);
      expect(known.floor.mistakes).toBe(before);
    }
  });

  test('begin with a walk', () => {
    for (let seed = 0; seed < 20; seed++) expect(Object.values(begun(`${seed}`).known.floor.readings)).toEqual([[0]]);
  });
});

test('a floor does not depend on how the one above was played, or on what was bought', () => {
  const state = begun('test 3');
  must(
    state,
    descent.commands(descent.view(state)).list.find((command) => command.startsWith('shoot'))!,
  );
  playOn(state, botGoing(), isCleared);
  state.known.gems = 1000;
  must(state, `buy ${state.known.stairs!.offers.find((relic) => !purchaseRefusal(state.known, relic))}`);
  must(state, 'descend 2');
  const practice = begun('test 3', { practice: { depth: 2, way: 2 } });
  expect([state.secrets, state.known.floor.maze]).toEqual([practice.secrets, practice.known.floor.maze]);
});

test.each([0, 2000])('with a budget of %d it gives fewer knots, and still a proved floor', (budget) => {
  const order: Order = { seed: 'test 4', rank: 5, depth: 8, way: 2, vows: ['doubt'] };
  const told: number[] = [];
  const floor = makeFloor(order, (_, done) => told.push(done), budget);
  const state = beginOn({ seed: order.seed, options: { rank: 5, vows: [], practice: null } }, untrodden(order, floor));
  expect(floor.knots.length).toBeLessThan(knotsOn(5, 8, 2));
  playOn(state, botGoing(), isCleared);
  expect([state.known.floor.isCleared, state.known.floor.mistakes]).toEqual([true, 0]);
  expect(told.length).toBeGreaterThan(1);
  expect(told.filter((done) => !(done >= 0 && done <= 1))).toEqual([]);
});

describe('the kinds of a run', () => {
  const routes = Array.from({ length: 200 }, (_, at) =>
    Array.from({ length: LAST_DEPTH }, (__, floor) => kindsOn(`test ${at}`, floor + 1, WAYS_DOWN[(at >> floor) & 1]!)),
  );

  test('come one new kind a floor, the first five first, and a master last', () => {
    for (const route of routes) {
      const news = route.map((kinds, at) => kinds.filter((kind) => !route.slice(0, at).flat().includes(kind)));
      expect(news.map(({ length }) => length)).toEqual(Array(LAST_DEPTH).fill(1));
      expect(route.filter(({ length }) => length > 3)).toEqual([]);
      expect(KIND_IDS.slice(0, 5)).toEqual(expect.arrayContaining(route.slice(0, 3).flat()));
      expect(news.flat().map((kind) => MASTERS.includes(kind))).toEqual([...Array(7).fill(false), true]);
    }
    expect(new Set(routes.flat(2)).size).toBe(KIND_IDS.length);
  });

  test('differ from those of another', () => {
    const shares = routes.slice(1).map((route, at) => {
      const [one, other] = [new Set(route.flat()), new Set(routes[at]!.flat())];
      return [...one].filter((kind) => other.has(kind)).length / new Set([...one, ...other]).size;
    });
    expect(sumOf(shares, Number) / shares.length).toBeLessThan(0.7);
  });
});
