import { parse, type Command } from '../../../src/games/crawl/rules/commands.ts';
import { isDeadly, warningAbout } from '../../../src/games/crawl/text/warnings.ts';
import { Room, STOUT } from './room.ts';

const warning = ({ view }: Room, command: string) => warningAbout(view, parse(command) as Command);
const DYING = { hero: { health: 1 } };

test('any command that would kill asks first, and one that escapes does not', () => {
  const room = new Room('.@Z', { ...DYING, pack: ['sword'] });
  for (const command of ['move east', 'wait', 'equip sword'])
    expect(warning(room, command)).toBe('You would be killed by a zombie. Do it anyway?');
  expect(warning(room, 'move west')).toBeUndefined();
});

test('nothing is asked when every choice kills, though a boon is on offer', () => {
  const room = new Room('Z@Z', DYING);
  room.view.offer = ['matador'];
  expect([isDeadly(room.view), warning(room, 'wait'), warning(room, 'move east')]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});

test('an eel is deadly only from where it can reach', () => {
  expect(['@.e', '@~e'].map((picture) => isDeadly(new Room(picture, { ...DYING, under: 'water' }).view))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['@&', 30, false],
  ['@&', 9, true],
  ['@x', 30, false],
  ['@x...g', 30, true],
  ['@^', 30, true],
  ['@*', 30, true],
  ['@=', 30, true],
])('a step east in %s with %i of 30 health: asks is %s', (picture, health, asks) => {
  expect(warning(new Room(picture, { hero: { health, fullHealth: 30 } }), 'move east')).toEqual(
    asks ? expect.stringMatching(/^Step into/) : undefined,
  );
});

test('marks are asked about for a wait or a step onto them, and not for a blow or a dodge', () => {
  const room = new Room(['...', '.@O'], { hero: STOUT });
  room.play('wait');
  const asked = ['wait', 'move north', 'move east', 'move west'].map((command) => warning(room, command) !== undefined);
  expect(asked).toEqual([true, true, false, false]);
});

test('a firepot that would reach the thrower asks', () => {
  const room = new Room('@...', { pack: ['firepot'] });
  expect([warning(room, 'throw firepot east 1'), warning(room, 'throw firepot east 2')]).toEqual([
    expect.stringContaining('your own square'),
    undefined,
  ]);
});
