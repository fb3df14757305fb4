import { jest } from '@jest/globals';
import { walkTo } from '../../../src/games/play/bot/walks.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import type { State } from '../../../src/games/play/rules/state.ts';
import { begin } from '../../../src/host/launch.ts';
import { resume } from '../../../src/host/resume.ts';
import { hostOf, startOf } from '../../support/host.ts';
import { dungeon } from '../../support/program.ts';
import { after, caves } from './caves.ts';
import { BENDS, inCaves, knownOf, transcript } from './playing.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const FORK = 'o-o-S-E';

test('m and c mark a place with the pointer, and the same key rubs the mark out', () => {
  const screen = inCaves(FORK);
  expect(knownOf(screen.press('m', 'right', 'enter', 'c', 'left', 'c')).marks).toEqual({ 1: 'safe', 3: 'monster' });
  expect(knownOf(screen.press('x', 'right', 'm', 'escape')).marks).toEqual({ 1: 'safe' });
  expect([knownOf(screen).moves, [...screen.app.session!.marks]]).toEqual([0, []]);
});

test('a right click steps through the marks, and a key marks the place under the mouse', () => {
  const screen = inCaves(FORK);
  const west = screen.find('?');
  const clicked = () => knownOf(screen.send({ type: 'other-click', ...west })).marks[1];
  expect([clicked(), clicked(), clicked()]).toEqual(['monster', 'safe', undefined]);
  expect(knownOf(screen.send({ type: 'motion', ...west, isDrag: false }).press('c')).marks).toEqual({ 1: 'safe' });
});

test('marks are saved with the run, and go when their place is visited', () => {
  const host = hostOf(dungeonMaster);
  const session = begin(host, dungeonMaster, startOf(dungeonMaster, { tutorial: 'true' }));
  for (const command of ['mark safe 0 1', 'mark monster 0 4']) session.play(command);
  session.close();
  const resumed = resume(host, session.path);
  const { known } = resumed.run.state as State;
  expect(known.marks).toEqual({ 1: 'safe', 4: 'monster' });
  resumed.play('move east');
  expect(known.marks).toEqual({ 4: 'monster' });
  resumed.close();
});

test('a kill or a miss there rubs out a mark of a monster, and a wound or a longer shot does not', () => {
  const game = after(caves(FORK), 'mark monster 0 1, mark monster 0 3');
  game.known.quiver = 9;
  const left = ['shoot west 2', 'shoot west 1', 'shoot east 1', 'shoot east 1'].map((shot) =>
    Object.keys(after(game, shot).known.marks).join(),
  );
  expect(left).toEqual(['1,3', '3', '3', '']);
});

test('a walk goes all the way into a place that is marked safe', () => {
  const stepsTo = (commands: string) => 'command' in walkTo(after(caves('S-o-o-o-E'), commands).known, 4)!();
  expect(['east, east, east', 'east, east, east, mark safe 0 4'].map(stepsTo)).toEqual([false, true]);
});

describe('a step asks first', () => {
  test.each([
    ['a marked monster', FORK, ['m', 'left', 'enter'], 'left', 'You marked a monster'],
    ['a proven lair', 'S-E', [], 'right', 'There is sure to be a monster'],
    ['a proven lair that is marked safe', 'S-E', ['c', 'right', 'enter'], 'right', 'There is sure to be a monster'],
    ['a howl', FORK, [...'fd1'], 'right', 'You heard a wounded monster'],
  ])('into %s', (_, picture, before, step, why) => {
    const screen = inCaves(picture).press(...before, step);
    expect(screen.text).toContain(why);
    expect(knownOf(screen.press('enter')).moves).toBe(0);
    expect(knownOf(screen.press(step, 'y')).moves).toBe(1);
  });

  test('when it is a click, and a click from afar stops next door', () => {
    const screen = inCaves(BENDS).press(...'dddaa');
    const lair = { x: screen.lines[screen.find('?').y]!.lastIndexOf('?'), y: screen.find('?').y };
    screen.click(lair);
    jest.advanceTimersByTime(1000);
    expect(knownOf(screen).at).toBe(3);
    expect(screen.click(lair).text).toContain('There is sure to be a monster');
  });

  test('but not into a mere doubt, which would tell that it is none', () => {
    expect(knownOf(inCaves(FORK).press('left')).moves).toBe(1);
    expect(inCaves(FORK).press('right').run.outcome).toBe('lost');
  });
});

test('in text a place is marked by directions or by row and column, and a step into a monster asks', async () => {
  const printed = await transcript('mark monster east,e,no,mark safe 1 2,unmark e,e,mark safe');
  expect(printed).toMatch(/Go in all the same.*You stay where you are.*row 0, column 1.*Say what and where/s);
});

test('over JSON a mark is an event, the map lists it, and nothing asks', () => {
  const input = 'mark monster 0 1\nmap\nmove east\n';
  const [, marked, map, moved] = dungeon('play --tutorial --json', { input }).objects();
  expect(marked.events).toEqual([{ type: 'marked', row: 0, col: 1, mark: 'monster' }]);
  expect([map.view.marks, moved.view.col]).toEqual([[{ row: 0, col: 1, mark: 'monster' }], 1]);
});
