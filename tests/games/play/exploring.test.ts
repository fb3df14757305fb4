import { jest } from '@jest/globals';
import { beside, opens } from '../../../src/caves/maze.ts';
import { explorePlain } from '../../../src/games/play/bot/walks.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { apply } from '../../../src/games/play/rules/apply.ts';
import type { View } from '../../../src/games/play/rules/view.ts';
import { begin } from '../../../src/host/launch.ts';
import { Conversation } from '../../../src/text/conversation.ts';
import { hostOf, startOf } from '../../support/host.ts';
import { after, caves, generated } from './caves.ts';
import { BENDS, inCaves, knownOf } from './playing.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Only weighing two smells together clears the place at 1,3, and the corridor beyond it. */
const KNOT = `
  o-o-o
    |
  o-M-o-o-o-o-E
  |   |
  o-o-o
      |
      S`;

const clearedAtAGlance = ({ places, options }: View) =>
  Object.entries(places)
    .filter(([, { smell }]) => smell !== 'strong')
    .flatMap(([cell, { exits }]) =>
      [0, 1, 2, 3].filter((way) => opens(exits, way)).map((way) => beside(options, +cell, way)),
    );

test('a plain explore visits all the places next to no smell or a faint one, and no others', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const game = generated(seed % 2 ? '6 8 4 20 8' : '5 6 true 3 50 4', seed);
    const { known, dungeon } = game;
    const explore = explorePlain();
    for (let stride = explore(known); 'command' in stride; stride = explore(known)) apply(game, stride.command);
    expect(new Set(Object.keys(known.places).map(Number))).toEqual(
      new Set([dungeon.start, ...clearedAtAGlance(known)]),
    );
    expect(known.leftBehind).toBe(0);
  }
});

test('it draws no conclusion from a miss, and keeps out of a place marked as a monster', () => {
  expect(explorePlain()(after(caves('o-o-S-E'), 'shoot west 1').known)).toHaveProperty('stop');
  expect(explorePlain()(after(caves('S-o-o-E'), 'mark monster 0 1').known)).toHaveProperty('stop');
});

test.each([
  ['explore plain', false],
  ['explore', true],
])('in text, %s gets past a knot and marks the run: %s', (line, deduces) => {
  const session = begin(hostOf(dungeonMaster), dungeonMaster, startOf(dungeonMaster, { luck: 'true' }));
  const { known } = Object.assign(session.run.state as object, caves(KNOT));
  session.run.view = dungeonMaster.view(session.run.state as never);
  session.run.repaint();
  new Conversation(session, dungeonMaster.words, true).hear(line);
  expect([known.options.cols + 3 in known.places, session.marks.has('hints')]).toEqual([deduces, deduces]);
  session.close();
});

test('o stops at that knot, and never marks the run', () => {
  const screen = inCaves(KNOT).press('o');
  jest.advanceTimersByTime(5000);
  const { places, options } = knownOf(screen);
  expect([options.cols + 2 in places, options.cols + 3 in places]).toEqual([true, false]);
  expect([...screen.app.session!.marks]).toEqual([]);
});

test('o loots, says why it stops, and stops short of the way out', () => {
  const screen = inCaves(BENDS).press('o');
  jest.advanceTimersByTime(2000);
  expect(knownOf(screen)).toMatchObject({ quiver: 6, haul: { ruby: 1 } });
  expect(screen.text).toContain('1 way on to think about');
  screen.press(...'wdfs1fs1o');
  jest.advanceTimersByTime(2000);
  expect([screen.run.outcome, screen.text]).toEqual(['playing', expect.stringMatching(/OUT[^]*Enter the daylight/)]);
});
