import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { rgbOf } from '../../src/terminal/palette.ts';
import { ROLES } from '../../src/engine/scene.ts';
import type { Values } from '../../src/engine/setup.ts';
import { THEMES } from '../../src/host/settings-schema.ts';
import { readSettings } from '../../src/host/settings.ts';
import { Theme } from '../../src/screens/draw/theme.ts';
import { hostOf, scratch, sessionAfter, times } from '../support/host.ts';
import { FakeScreen } from '../support/screen.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();
const newHost = () => {
  const host = hostOf(game);
  return { ...host, home: { ...host.home, samples: scratch() } };
};
const title = (host = newHost()) => new FakeScreen(host, (app) => app.go.title());

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the title lists each game with its pitch, and leads to its form', () => {
  const screen = title();
  expect(screen.text).toMatch(/Corridor +Walk east/);
  expect(screen.text).not.toContain('Continue');
  expect(screen.press('enter', 'down').type('1').text).toContain('Length must be a whole number from 2 to 999');
  expect(screen.press('enter').app.session).toBeUndefined();
  screen
    .type('2')
    .press('right', 'down')
    .type('Ash')
    .press('down')
    .send({ type: 'paste', text: 'moss' })
    .press('enter');
  expect(screen.app.session!.start).toEqual({ seed: 'moss', name: 'Ash', options: { length: 13 } });
});

test('Continue goes on with the run left last', () => {
  const host = newHost();
  sessionAfter(host, ['move east', 'move east']).close();
  expect(title(host).press('enter').text).toContain('..@..');
});

test('the browser lists runs and saves past a bad file, and scores have a screen', () => {
  const host = newHost();
  const session = sessionAfter(host, ['dig'], { seed: 'moss' });
  session.saveAs('early');
  for (const command of times(19, 'move east')) session.play(command);
  session.close();
  writeFileSync(join(host.home.replays, 'bad.dungeon'), 'junk');
  const screen = title(host).press('h');
  expect(screen.text).toMatch(new RegExp(`length 20[^]*1 +${session.run.score} +Tester +won`));
  expect(screen.press('escape', 'r').text).toMatch(/1 unreadable[^]*moss +won[^]*save "early"/);
  expect(screen.press('down', 'enter', 'enter').run.step).toBe(1);
});

describe('the replay viewer', () => {
  const viewer = () => {
    const host = newHost();
    const session = sessionAfter(host, times(19, 'move east'));
    session.close();
    return new FakeScreen(host, (app) => app.go.replay(session.path));
  };
  const step = (screen: FakeScreen) => screen.text.match(/(\.*)@/)![1]!.length;

  test('plays, speeds up and pauses', () => {
    const screen = viewer();
    jest.advanceTimersByTime(1010);
    expect(step(screen)).toBe(3);
    screen.press('up');
    jest.advanceTimersByTime(1010);
    screen.press('space');
    jest.advanceTimersByTime(1000);
    expect(step(screen)).toBe(9);
  });

  test('steps, jumps and follows a click on its bar', () => {
    const screen = viewer();
    expect(['right', 'right', 'left', 'end', 'home'].map((key) => step(screen.press(key)))).toEqual([1, 2, 1, 19, 0]);
    expect(screen.press('g').type('99').press('enter').text).toContain('not a step from 0 to 19');
    expect(step(screen.press('backspace', 'backspace', '7', 'enter'))).toBe(7);
    expect(step(screen.click({ x: screen.find(' step').x - 1, y: 0 }))).toBe(19);
  });

  test('one key takes over from the step shown', () => {
    const screen = viewer().press('right', 'right', 't', 'g');
    expect([screen.run.step, step(screen), [...screen.app.session!.marks]]).toEqual([3, 2, ['taken-over']]);
  });
});

describe('settings', () => {
  test('are stored, and help shows the keys in force', () => {
    const screen = title()
      .press('e', 'down', 'enter', 'down', 'down', 'enter', 'end', 'enter')
      .click('Dig')
      .press('x', 'escape');
    expect(readSettings(screen.app.host).settings).toMatchObject({
      theme: 'light',
      music: false,
      keys: { 'walk.dig': ['x'] },
    });
    screen.press('escape', '1', 'enter', 'g', 'x');
    expect([screen.run.step, screen.text]).toEqual([1, expect.stringContaining('[x Dig here]')]);
    expect(screen.press('?').text).toMatch(/x +Dig for coins/);
  });

  test('a mistake in the file is told at the start, and the file is never overwritten', () => {
    const host = newHost();
    writeFileSync(host.home.settings, '{ "theme": 3 }');
    const screen = title(host);
    expect(screen.text).toMatch(/line 1,[^]*column[^]*12/);
    expect(screen.press('escape', 'e', 'down', 'enter').text).toMatch(/light[^]*until\s+you quit/);
    expect(readFileSync(host.home.settings, 'utf8')).toBe('{ "theme": 3 }');
  });

  test('no role is named twice, which would give one game the colour of another', () => {
    expect(ROLES.filter((role, at) => ROLES.indexOf(role) !== at)).toEqual([]);
  });

  test.each(THEMES)('every role of the %s theme reads against its page', (name) => {
    const theme = new Theme(name, 256);
    const luminance = (colour: number) => {
      const [red, green, blue] = rgbOf(colour).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
    };
    const contrast = (role: string) =>
      Math.exp(Math.abs(Math.log(luminance((theme.ink(role) >> 9) & 0x1ff) / luminance(theme.ground('page')!))));
    const neverRead = ['fog', 'rock', 'vein'];
    expect(ROLES.filter((role) => !neverRead.includes(role) && contrast(role) < (role === 'faint' ? 3 : 3.5))).toEqual(
      [],
    );
  });
});

test('a choice that a game asks for can be typed', () => {
  const pace = {
    id: 'pace',
    label: 'Pace',
    kind: 'choice' as const,
    help: '',
    question: 'How fast?',
    choices: () => [{ value: 'stroll' }, { value: 'sprint' }],
  };
  const resolve = ({ pace }: Values) => ({ options: { length: pace === 'sprint' ? 5 : 9 } });
  const screen = title(hostOf({ ...game, setup: { ...game.setup, fields: [pace], resolve } })).press('enter', 'enter');
  expect(screen.text).toContain('How fast?');
  expect(screen.type('Sprint').press('enter').app.session!.start.options).toEqual({ length: 5 });
});
