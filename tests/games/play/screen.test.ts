import { jest } from '@jest/globals';
import { fogSprites } from '../../../src/caves/screen/fog.ts';
import { TILES, middleOf } from '../../../src/caves/screen/tiles.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { hostOf } from '../../support/host.ts';
import { FakeScreen, playing } from '../../support/screen.ts';
import { generated } from './caves.ts';
import { BENDS, inCaves, knownOf } from './playing.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the map shows rooms, tunnels, unexplored exits, loot and fog', () => {
  const screen = inCaves(BENDS, { width: 72, height: 20, colours: 0 }).press('d', 'd', 'd', 'a', 's');
  const { y } = screen.find('╭');
  expect(screen.lines.slice(y, y + 8).map((line) => line.slice(0, 48).trimEnd())).toEqual([
    '   ╭───────╮             ╭───────╮',
    '   │       ╞════════════~~»→~~~~~~~▓≈▓≈▓≈',
    '   ╰───────╯             ╰3──~───╯      ▓',
    '                             ~          ≈',
    '                ,            ║          ┆',
    '         .          ,    ╭───╨───╮      ┆',
    '          .      .       │   @ ◆◆│      ?',
    '           ,             ╰───────╯',
  ]);
});

describe('a smell is never shown by colour alone', () => {
  test('in a bend of the smallest tile', () => {
    const screen = inCaves('S\n|\no-o-E-o-o-o-o-o').press('s', 'w');
    const { x } = screen.find('@');
    expect(screen.lines.slice(1, 17).map((line) => line[x])).toContain('~');
  });

  test('beside the player, who stands on the middle', () => {
    const screen = inCaves('S-o-E-o-o-o-o-o');
    const { x, y } = screen.find('@');
    expect(screen.lines[y]!.slice(x - 2, x + 3)).toBe('~ @ ~');
  });

  test.each([
    ['faint', '~'],
    ['strong', '≈'],
    ['old-faint', '.'],
    ['old-strong', ':'],
  ])('%s has %s in the middle of a tile of every size, where every place has floor', (smell, sign) => {
    const middles = fogSprites()[`fog-${smell}`]!.rich!.map(({ rows, x = 0, y = 0 }, size) => {
      const { width, height } = TILES[size]!;
      return rows[middleOf(height) - y]![middleOf(width) - x];
    });
    expect(middles).toEqual(TILES.map(() => sign));
  });
});

test('the whole of a 5x6 fits at 80x24, and a larger one scrolls', () => {
  expect(playing(dungeonMaster, { values: { preset: 'easy' } }).text).not.toContain(' of 5 ');
  expect(playing(dungeonMaster, { values: { rows: '30', cols: '40', luck: 'true' } }).text).toMatch(
    /rows \d+-\d+ of 30 +cols \d+-\d+ of 40/,
  );
});

test('f, a direction and a digit shoot, with the flight previewed, and the howl shows until the next action', () => {
  const screen = inCaves(BENDS).press('d', 'd', 'd', 'a', 'f', 'right');
  expect([screen.text, screen.run.step]).toEqual([expect.stringMatching(/@╌+╮[^]*╎[^]*\[\?\]/), 4]);
  expect(screen.press('7').text).toContain('1 to 5 caves');
  screen.press('1');
  jest.advanceTimersByTime(2000);
  expect(screen.lines.slice(0, 17).join()).toContain('GRRR...');
  expect(screen.press('g').lines.slice(0, 17).join()).not.toContain('GRRR...');
});

test('a cancelled shot costs nothing, and an empty quiver is told before any aim', () => {
  const screen = inCaves(BENDS).press('f', 'right', 'escape');
  expect(screen.run.step).toBe(0);
  screen.press(...'fd5fd5fd5f');
  expect(screen.text).toContain('You are out of arrows.');
  expect(screen.text).not.toContain('which way');
  expect(screen.press('d', '6').run.step).toBe(3);
  expect(screen.press('d').run.step).toBe(4);
});

test('p and a letter take one piece, and the classic keys take directly', () => {
  expect(knownOf(inCaves(BENDS).press('d', 'd', 'p', 'a', 's', 'p', 'd'))).toMatchObject({
    quiver: 4,
    haul: { diamond: 1, ruby: 0 },
  });
  expect(knownOf(inCaves(BENDS, { classic: true }).press('right', 'right', 'A', 'down', 'R'))).toMatchObject({
    at: 6,
    quiver: 4,
    haul: { ruby: 1 },
  });
});

test('a click next door moves, and one on visited ground walks there', () => {
  const screen = inCaves(BENDS);
  const start = screen.find('@');
  screen.click('?').click('?');
  expect(knownOf(screen).at).toBe(2);
  screen.click(start);
  jest.advanceTimersByTime(500);
  expect(knownOf(screen).at).toBe(0);
});

test('it can be won with arrows and Enter alone', () => {
  const screen = inCaves('S-o-E');
  for (let shots = 0; shots < 2; shots++) screen.press('enter', 'enter', 'right', 'enter');
  expect(screen.press('right', 'right').run.outcome).toBe('won');
});

test('the end screen reveals the whole map', () => {
  const screen = inCaves(BENDS).press('d', 'd', 'd', 's', 'y');
  jest.advanceTimersByTime(5000);
  expect(screen.text).toMatch(/You were eaten/);
  expect(screen.text).toMatch(/IN[^]*◆[^]*(OUT|R\.I\.P)/);
});

test('the end screen breaks the score down', () => {
  const screen = inCaves(BENDS).press(...'ddgsgwdfs2fs1fs1s');
  jest.advanceTimersByTime(5000);
  expect(screen.text).toMatch(/Score +820[^]*2 gems +70[^]*1 kill +50[^]*the win +500[^]*2 of 3 hit +200/);
});

test('the form says what each value means', () => {
  const screen = new FakeScreen(hostOf(dungeonMaster), (app) => app.go.setup(dungeonMaster));
  expect(screen.text).toMatch(/Difficulty +8 +monsters/);
  expect(screen.text).toMatch(/Luck .*no\b.*\w+ \w+ \w+/);
});

test('the replay viewer shows none of the keys of the game', () => {
  const screen = inCaves(BENDS).press('d', 'd');
  const keys = /\[\w+ [A-Z]|Fire|Explore/;
  expect(screen.text).toMatch(keys);
  screen.app.go.replay(screen.app.session!.path, 0);
  expect(screen.press('right').text).toContain('Tunnel 0,1');
  expect(screen.text).not.toMatch(keys);
});

test('the tutorial teaches smell, the crooked arrow and the two hits, and ends in a win', () => {
  const screen = playing(dungeonMaster, { values: { tutorial: 'true' } });
  const lessons = ['dd', 'g', 'd', 'a', 'fd1', 'fd1', 'ds', 'dw', 'fd1fd1'].map((keys) =>
    screen
      .press(...keys)
      .lines[1]!.split(' ─')[0]!
      .trim(),
  );
  expect(lessons).toEqual([
    ...['Loot', 'Faint smell, light fog', 'Strong smell, dense fog', 'The crooked arrow', 'Two hits', 'A kill'],
    ...['On your own', 'On your own', 'Daylight'],
  ]);
  expect(screen.press('d').run.outcome).toBe('won');
  jest.advanceTimersByTime(500);
  expect(knownOf(screen.press('n')).options).toMatchObject({ tutorial: false, preset: 'normal' });
});

test('whatever lies in a cave fits the narrowest panel, with a space between two things', () => {
  const crowded = new Set<string>();
  for (let seed = 1; seed <= 12; seed++) {
    const state = generated('5 6 true 3 100 6', seed);
    const bot = dungeonMaster.bot();
    while (dungeonMaster.rules.outcome(state) === 'playing') {
      dungeonMaster.rules.apply(state, bot.advise(dungeonMaster.view(state), undefined).command);
      for (const row of dungeonMaster.scenery.dress(dungeonMaster.view(state)).panels.side!) {
        const text = row.map((span) => (typeof span === 'object' && 'text' in span ? span.text : ' ')).join('');
        if (row.length === 3 && /\d (diamond|rub|sapphire|emerald|arrow)/.test(text)) crowded.add(text);
      }
    }
  }
  expect([...crowded].filter((text) => text.length > 22)).toEqual([]);
  expect([...crowded]).toContainEqual(expect.stringMatching(/^carcass /));
});
