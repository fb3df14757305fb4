// What the map keeps of shots, kills and proofs.
import { through } from '../../../src/caves/maze.ts';
import { smellAt } from '../../../src/caves/smell.ts';
import { chance, pick, seedDice } from '../../../src/engine/dice.ts';
import { exploreProven, routeTo } from '../../../src/games/play/bot/walks.ts';
import { apply } from '../../../src/games/play/rules/apply.ts';
import { commandsOf } from '../../../src/games/play/rules/commands.ts';
import { Lairs } from '../../../src/games/play/rules/queries/lairs.ts';
import { monsterAt } from '../../../src/games/play/rules/queries/monsters.ts';
import { Reasoner } from '../../../src/games/play/rules/queries/reasoner.ts';
import { Solver } from '../../../src/games/play/rules/queries/solver.ts';
import { hasOldSmell, tracesOf } from '../../../src/games/play/rules/queries/traces.ts';
import type { State } from '../../../src/games/play/rules/state.ts';
import { DIRECTIONS } from '../../../src/grid/directions.ts';
import { FUZZ } from '../../support/monkey.ts';
import { after, caves, generated } from './caves.ts';

const lairsOf = ({ known }: State) => new Lairs(known, new Reasoner(known.options).catchUp(known.journal));

test('a howl, a kill and a miss each leave a trace where the arrow went into the dark', () => {
  const game = caves('o-o-S-E');
  const [howled, slain, missed] = ['shoot east 1', 'shoot east 1', 'shoot west 1'].map((command) => {
    after(game, command);
    return [1, 3].map((cell) => tracesOf(game.known).traceAt(cell));
  });
  expect([howled, slain, missed]).toEqual([
    [undefined, 'howl'],
    [undefined, 'slain'],
    ['miss', 'slain'],
  ]);
});

test('a howl from the second cave is not laid at the door of the first', () => {
  const { known } = after(caves('S-M-E\n  |\n  o'), 'shoot east 2');
  expect([known.lastShot, tracesOf(known).traceAt(1)]).toEqual(['wound', 'far-howl']);
});

test('a howl moves on down a tunnel as that is walked', () => {
  const { known } = after(caves('S-o-o-E'), 'shoot east 1, east, east');
  expect([1, 2, 3].map((cell) => tracesOf(known).traceAt(cell))).toEqual([undefined, undefined, 'howl']);
});

test('a kill makes old only the smells within its range, until they are smelt again', () => {
  const game = caves('E-o-o-S-o-o-M');
  const old = () => Object.keys(game.known.places).filter((cell) => hasOldSmell(game.known, +cell));
  after(game, 'west, west, east, east, east, east, shoot east 1');
  expect(old()).toEqual([]);
  after(game, 'shoot east 1');
  expect(old()).toEqual(['4']);
  after(game, 'west');
  expect(old()).toEqual([]);
});

test('a kill that must have been down a tunnel ages the smells beyond it too', () => {
  const game = generated('12 2 3 100 3 luck', 'f859');
  after(game, 'take all, north, take all, south, south, take all, north, west, take all, shoot north 1, shoot north 1');
  expect([game.known.slain, hasOldSmell(game.known, 9 * 2 + 1)]).toEqual([1, true]);
});

test('a kill elsewhere leaves proven lairs proven, on expert seed dm1', () => {
  const game = generated('expert', 'dm1');
  const cellAt = (row: number, col: number) => row * game.known.options.cols + col;
  const walkTo = (goal: number) =>
    routeTo(game.known, (cell) => cell === goal)?.directions.forEach((way) => after(game, DIRECTIONS[way]!));
  const explore = () => {
    const solver = new Solver();
    for (let next = exploreProven(solver, game.known); 'command' in next; next = exploreProven(solver, game.known))
      after(game, next.command);
  };
  const verdicts = () =>
    [cellAt(7, 2), cellAt(7, 3), cellAt(5, 4), cellAt(4, 5)].map((cell) => lairsOf(game).verdictOf(cell));
  explore();
  walkTo(cellAt(2, 7));
  after(game, 'shoot south 1, shoot south 1');
  explore();
  walkTo(cellAt(3, 2));
  after(game, 'shoot north 1');
  expect(verdicts()).toEqual(Array(4).fill('deadly'));
  after(game, 'shoot north 1');
  expect([game.known.slain, verdicts()]).toEqual([2, Array(4).fill('deadly')]);
});

test('however wildly the player shoots, no verdict is false, no proof is forgotten, and a known kill ages its smells', () => {
  const shapes = ['6 8 4 20 10', '5 5 true 12 20 6', '2 9 true 8 20 3', '1 14 true 8 20 3', '7 7 0 20 14'];
  const met = new Set<string>();
  for (let seed = 0; seed < 100 * FUZZ; seed++) {
    const game = generated(`${shapes[seed % shapes.length]} luck`, seed);
    const { known, dungeon } = game;
    const dice = seedDice(`${seed}`, 'wild');
    const reasoner = new Reasoner(known.options);
    const isAlive = (cell: number) => ['healthy', 'wounded'].includes(monsterAt(game, cell));
    const proven = new Set<number>();
    known.quiver = 999;
    for (let step = 0; step < 150; step++) {
      const lairs = new Lairs(known, reasoner.catchUp(known.journal));
      const fail = (cell: number | string, what: string) => {
        throw new Error(`seed ${seed}, step ${step}: ${cell} ${what}`);
      };
      for (const cell of tracesOf(known).frontier) {
        const verdict = lairs.verdictOf(cell);
        if (verdict === (isAlive(cell) ? 'safe' : 'deadly')) fail(cell, `is not ${verdict}`);
        if (verdict === 'doubtful' && proven.has(cell)) fail(cell, 'was proven, and is in doubt again');
        if (verdict === 'deadly') proven.add(cell);
        met.add(`${reasoner.safetyOf(cell)} as ${verdict}`);
      }
      for (const [cell, { smell }] of tracesOf(known).unplacedKills.size > 0 ? [] : Object.entries(known.places)) {
        if (smell === smellAt(dungeon, isAlive, +cell)) continue;
        if (!hasOldSmell(known, +cell)) fail(cell, `no longer smells ${smell}`);
        met.add('a stale smell');
      }
      const moves = DIRECTIONS.filter((_, way) => {
        const next = through(dungeon, known.at, way);
        return next >= 0 && next !== dungeon.end && !isAlive(next);
      });
      const shots = commandsOf(known).list.filter((command) => /^shoot \w+ [12]/.test(command));
      apply(game, moves.length === 0 || chance(dice, 0.2) ? pick(dice, shots) : `move ${pick(dice, moves)}`);
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(['doubtful as deadly', 'doubtful as was-deadly', 'a stale smell']));
});
