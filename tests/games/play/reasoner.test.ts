import { through } from '../../../src/caves/maze.ts';
import { chance, pick, seedDice } from '../../../src/engine/dice.ts';
import { bot } from '../../../src/games/play/bot/bot.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { apply } from '../../../src/games/play/rules/apply.ts';
import { commandsOf } from '../../../src/games/play/rules/commands.ts';
import { monsterAt } from '../../../src/games/play/rules/queries/monsters.ts';
import { Reasoner } from '../../../src/games/play/rules/queries/reasoner.ts';
import { viewOf, type State } from '../../../src/games/play/rules/state.ts';
import { ending } from '../../../src/games/play/text/ending.ts';
import { DIRECTIONS } from '../../../src/grid/directions.ts';
import { FUZZ } from '../../support/monkey.ts';
import { after, caves, generated } from './caves.ts';

function judged({ known }: State, row: number, col: number): string {
  const reasoner = new Reasoner(known.options).catchUp(known.journal);
  const cell = row * known.options.cols + col;
  return `${reasoner.safetyOf(cell)} ${reasoner.proofOf(cell)?.by ?? ''}`.trim();
}

test('no smell and a faint one clear the next step, and a strong one leaves it in doubt', () => {
  expect(['S-o-o-E', 'S-o-E', 'S-E'].map((picture) => judged(caves(picture), 0, 1))).toEqual([
    'safe no-smell',
    'safe faint',
    'deadly only-source',
  ]);
  expect(judged(caves('o-o-S-E'), 0, 1)).toBe('doubtful');
});

test('a miss clears a way, a howl does not, and a kill does', () => {
  const game = caves('M-o-S-o-E');
  game.known.quiver = 9;
  expect(judged(after(game, 'shoot east 1'), 0, 3)).toBe('doubtful');
  expect(judged(after(game, 'shoot east 1'), 0, 3)).toBe('safe kill');
  expect(judged(after(caves('o-o-S-E'), 'shoot west 1'), 0, 1)).toBe('safe miss');
});

test('a smell that fades after a kill clears the other exits', () => {
  expect(judged(after(caves('o-o-S-E'), 'shoot east 1, shoot east 1'), 0, 1)).toBe('safe no-smell');
});

test('a faint smell has one source, so a place is safe when another smell needs that source elsewhere', () => {
  const picture = `
    o-o-o
      |
    o-M-o-o-E
    |   |
    o-o-o
        |
        S`;
  const game = after(caves(picture), 'north, north');
  expect(judged(game, 1, 3)).toBe('doubtful');
  expect(judged(after(game, 'south, west, west, north'), 1, 1)).toBe('deadly only-source');
  expect(judged(game, 1, 3)).toBe('safe clash');
});

test('it never calls a deadly place safe or a safe one deadly, however wildly the player shoots', () => {
  const proofs = new Set<string>();
  const shapes = [
    '6 8 4 20 10',
    '5 5 true 12 20 6',
    '2 9 true 8 20 3',
    '1 14 true 8 20 3',
    '6 6 18 20 9',
    '7 7 0 20 14',
  ];
  for (let seed = 0; seed < 150 * FUZZ; seed++) {
    const game = generated(`${shapes[seed % shapes.length]} luck`, seed);
    const { known, dungeon } = game;
    const dice = seedDice(`${seed}`, 'wild');
    const reasoner = new Reasoner(known.options);
    const isAlive = (cell: number) => ['healthy', 'wounded'].includes(monsterAt(game, cell));
    known.quiver = 999;
    for (let step = 0; step < 250 && known.outcome === 'playing'; step++) {
      reasoner.catchUp(known.journal);
      const wrong = dungeon.exits.findIndex(
        (_, cell) => reasoner.safetyOf(cell) === (isAlive(cell) ? 'safe' : 'deadly'),
      );
      if (wrong >= 0)
        throw new Error(
          `seed ${seed}, step ${step}: ${wrong} is ${reasoner.safetyOf(wrong)} by ${reasoner.proofOf(wrong)?.by}`,
        );
      for (const cell of [...reasoner.safeFrontier, ...reasoner.unsafeFrontier])
        proofs.add(reasoner.proofOf(cell)?.by ?? 'none');
      // This player peeks, to live long enough to see much. Some of the wounded monsters are risked.
      const moves = DIRECTIONS.filter((_, way) => {
        const next = through(dungeon, known.at, way);
        return next >= 0 && next !== dungeon.end && (!isAlive(next) || (game.wounds[next] === 1 && chance(dice, 0.1)));
      });
      const shoots = moves.length === 0 || chance(dice, seed % 3 === 0 ? 0.4 : 0.06);
      apply(
        game,
        shoots
          ? pick(
              dice,
              commandsOf(known).list.filter((command) => command.startsWith('shoot')),
            )
          : `move ${pick(dice, moves)}`,
      );
    }
  }
  expect([...proofs].sort()).toEqual([
    'accounted',
    'clash',
    'faint',
    'howl',
    'kill',
    'miss',
    'no-smell',
    'none',
    'only-source',
    'tunnel',
  ]);
});

test('a hint says which smell clears which place', () => {
  expect(bot().advise(viewOf(caves('S-o-E')), undefined)).toEqual({
    command: 'move east',
    why: 'The place 1 east is safe: the smell here is only faint, and a monster next to it would smell strong.',
    whyShown: 'Place A is safe: the smell here is only faint, and a monster next to it would smell strong.',
    marks: [[1, 0, expect.stringContaining('letter=A')]],
  });
});

test('the post-mortem says what could have been known, and what was safe instead', () => {
  const story = (game: State) =>
    ending(dungeonMaster.view(game))
      .story.map(([text]) => text)
      .join(' ');
  expect(story(after(caves('S-o-E'), 'east, east'))).toMatch(
    /sure to hold a monster.*Safe instead: shoot east 1, with 3 arrows/,
  );
  expect(story(after(caves('o-o-S-E'), 'shoot west 1, east'))).toMatch(/Safe instead: go to the place 1 west/);
  expect(story(after(caves('S-o-E'), 'shoot east 3, shoot east 3, shoot east 3, east, east'))).toMatch(
    /Nothing was safe.*Shots: 3, par 2 Steps: 2, par 2/,
  );
});
