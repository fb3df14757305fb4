// A frame that is drawn over the last must be the frame that would be drawn from nothing.
import { jest } from '@jest/globals';
import { below, between, chance, pick, seedDice, type Dice } from '../../src/engine/dice.ts';
import { applyPatch, emptyScene } from '../../src/engine/patch.ts';
import type { Actor, Art, Row, ScenePatch, Sprite } from '../../src/engine/scene.ts';
import { button, label, meter, stat } from '../../src/engine/widgets.ts';
import { loadGames } from '../../src/games/index.ts';
import { Canvas } from '../../src/screens/draw/canvas.ts';
import { drawScene, type SceneDrawing } from '../../src/screens/draw/scene.ts';
import { Theme } from '../../src/screens/draw/theme.ts';
import type { Cells } from '../../src/terminal/cells.ts';
import { FUZZ, meddle } from '../support/monkey.ts';
import { playing, type FakeScreen } from '../support/screen.ts';
import { standIn } from '../support/stand-in.ts';

const GAMES = await loadGames();
const rowsOf = ({ width, height, characters, styles }: Cells) =>
  Array.from({ length: height }, (_, y) => {
    const [from, to] = [y * width, (y + 1) * width];
    return `${characters.slice(from, to).join('')} ${Buffer.from(styles.slice(from, to).buffer).toString('hex')}`;
  });
const pictureOf = (cells: Cells) => ({ rows: rowsOf(cells), cursor: cells.cursor });
const some = <T>(dice: Dice, most: number, make: () => T): T[] => Array.from({ length: below(dice, most + 1) }, make);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe('of made-up scenes', () => {
  const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
  const ROLES = ['hero', 'water', 'fire', 'wall'] as const;

  /** The first sprites keep to their tile, and the later ones reach ever further out of it. */
  function artOf(dice: Dice): Art {
    const [width, height] = [between(dice, 1, 5), between(dice, 1, 3)];
    const spriteOf = (reach: number): Sprite => {
      const row = () =>
        Array.from({ length: width + reach }, () => pick(dice, [...'  #o█', '§§']))
          .join('')
          .slice(0, width + reach);
      const rows = Array.from({ length: height + reach }, row);
      const frames = [{ rows, x: -below(dice, reach + 1), y: -below(dice, reach + 1) }];
      return { frames, role: pick(dice, ROLES), ground: pick(dice, [undefined, ...ROLES]) };
    };
    const sprites = Object.fromEntries(NAMES.map((name, at) => [name, spriteOf(Math.max(0, at - 2))]));
    return { tiles: { sizes: [[width, height]], sprites } };
  }

  test.each(Array.from({ length: 12 * FUZZ }, (_, round) => round))('round %d', (round) => {
    const dice = seedDice(`${round}`, 'frames');
    const art = artOf(dice);
    const theme = new Theme('dark', pick(dice, [256, 256, 8, 0]));
    const [width, height, unicode] = [between(dice, 72, 110), between(dice, 20, 32), chance(dice, 0.8)];
    const canvas = new Canvas(width, height, theme, unicode);
    const scene = emptyScene();
    const [columns, rows] = [between(dice, 3, 70), between(dice, 2, 30)];
    const focus: [number, number] = [columns >> 1, rows >> 1];

    for (let step = 0; step < 120; step++) {
      const names = NAMES.slice(0, 2 + step / 20);
      const text = () => (round % 2 === 0 && step > 80 ? '龍' : `${below(dice, 9)}`);
      const look = () => some(dice, 2, () => `${pick(dice, names)}=${text()}`).join('|');
      const words = () => some(dice, pick(dice, [3, 3, 3, 70]), () => pick(dice, ['a ', 'word ', 'é龍 '])).join('');
      const row = (): Row =>
        pick(dice, [[words()], stat(words(), step), meter('Hp', below(dice, 9), 9), [button('Go', pick(dice, NAMES))]]);
      const actor = (): Actor => [
        focus[0] + between(dice, -20, 20) / 4,
        focus[1] + between(dice, -4, 4),
        look(),
        step % 2,
      ];
      const anyCell = () => below(dice, columns * rows);
      const axis = below(dice, 2);
      focus[axis]! += pick(dice, [0, 1, -1, 2, -2]) * (chance(dice, 0.03) ? 20 : 1);

      const patch: ScenePatch = {
        focus: [...focus],
        cells: some(dice, step === 0 ? 0 : 4, () => [look(), anyCell(), anyCell()]),
        actors: some(dice, 2, () => [pick(dice, ['hero', 'x', 'y']), chance(dice, 0.2) ? null : actor()]),
        say: chance(dice, 0.3) ? [[words(), pick(dice, ROLES)]] : undefined,
        panels: { side: [between(dice, 4, 6), [below(dice, 4), row()]] },
      };
      if (step % 60 === 0) {
        const centred = chance(dice, 0.5);
        patch.board = { place: `${step}`, tileset: 'tiles', width: columns, height: rows, centred, tallPanel: centred };
        patch.cells = Array.from({ length: columns * rows }, (_, cell) => [look(), cell]);
      }
      if (chance(dice, 0.06))
        patch.panels![pick(dice, ['top', 'bottom', 'notes'] as const)] = [below(dice, 3), [0, row()]];
      if (step % 40 >= 36) patch.panels!.main = step % 40 === 39 ? [0] : [2, [below(dice, 2), row()]];
      applyPatch(scene, patch);
      if (chance(dice, 0.15)) continue;

      const drawing: SceneDrawing = {
        art,
        notices: chance(dice, 0.1) ? [[label(words(), 'warn')]] : [],
        overlay: { actors: some(dice, 1, actor) },
        buttons: { keyOf: (action) => action, selected: NAMES[(step / 15) | 0], takesCursor: true },
      };
      const before = rowsOf(canvas);
      canvas.changedRows.fill(0);
      canvas.keep();
      drawScene(canvas, scene, drawing);
      const whole = new Canvas(width, height, theme, unicode);
      drawScene(whole, { ...scene }, drawing);
      const picture = pictureOf(canvas);
      expect({ step, ...picture }).toEqual({ step, ...pictureOf(whole) });
      expect(before.flatMap((line, y) => (line === picture.rows[y] || canvas.changedRows[y] ? [] : y))).toEqual([]);
    }
  });
});

describe.each(GAMES.map((game) => [game.id, game] as const))('of %s', (_, game) => {
  function expectAsIfWhole(screen: FakeScreen): void {
    const shown = pictureOf(screen.cells);
    expect(shown).toEqual(pictureOf(screen.resize(screen.width, screen.height).cells));
  }

  test.each([
    [80, 24],
    [160, 48],
  ])('at %dx%d, under hints, random input and in the viewer', (width, height) => {
    const values = game.id === 'play' ? { rows: '20', cols: '30', difficulty: '6' } : {};
    const screen = playing(game, { values, seed: 'frames', width, height });
    const dice = seedDice(`${width}`, 'frames');
    for (let input = 0; input < 150 * FUZZ && screen.run.outcome === 'playing'; input++) {
      screen.press('tab', ...(screen.press('tab').text.includes('follow the hint') ? ['enter'] : []));
      jest.advanceTimersByTime(200);
      if (chance(dice, 0.2)) expectAsIfWhole(screen);
    }
    expect(screen.run.step).toBeGreaterThan(40);

    screen.app.go.replay(screen.app.session!.path, 0);
    for (let input = 0; input < 60; input++) {
      screen.press(pick(dice, ['right', 'right', 'right', 'left', 'pagedown', 'pageup']));
      if (chance(dice, 0.3)) expectAsIfWhole(screen);
    }
    screen.press('escape');
    for (let input = 0; input < 120 * FUZZ && !screen.exited; input++) {
      meddle(screen, dice);
      if (chance(dice, 0.3) && !screen.exited) expectAsIfWhole(screen);
    }
  });
});

test('a step hands the terminal only the rows that it changed, and a key that does nothing hands it none', () => {
  const screen = playing(standIn());
  const show = screen.show.bind(screen);
  const handed: number[][] = [];
  screen.show = (cells) => {
    handed.push([...cells.changedRows.keys()].filter((y) => cells.changedRows[y]));
    show(cells);
  };
  const corridor = screen.find('@.').y;
  screen.press('d', 'z');
  expect(handed).toEqual([[0, corridor], []]);
});
