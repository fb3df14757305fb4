import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Keymap } from '../../src/host/keymap.ts';
import { DEFAULTS } from '../../src/host/settings-schema.ts';
import { readSettings, storeSetting } from '../../src/host/settings.ts';
import { hostOf, scratch } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();

function withFile(content: string | Buffer) {
  const host = hostOf(game);
  writeFileSync(host.home.settings, content);
  return { host, ...readSettings(host) };
}

test('a file may have comments, trailing commas and any encoding', () => {
  const text =
    '\ufeff// mine\r\n{ "name": "Zoë", "theme": "Color-Blind", "keys": { "walk.dig": "X", "east": ["l", " "], }, }';
  expect(withFile(Buffer.from(text, 'utf16le'))).toMatchObject({
    mistakes: [],
    settings: { name: 'Zoë', theme: 'colour-blind', keys: { 'walk.dig': ['x'], east: ['l', 'space'] } },
  });
});

test.each([
  ['{\n  "theme": "pink"\n}', /line 2, column 12: theme must be "dark"/],
  ['{ "music": "yes" }', /column 12: music must be true or false/],
  ['{ "volume": 3 }', /column 3: there is no setting "volume"/],
  ['{ "music": true\n  "effects": true }', /line 2, column 3: .*comma expected/],
  ['{ "music": true, "music": false }', /"music" is given twice/],
  ['{ "keys": { "fly": "x" } }', /no action "fly"/],
  ['{ "keys": { "north": "enter" } }', /Enter and Esc are fixed/],
  ['{ "format": 2 }', /reads format 1/],
  [`{ "keys": { "north": [${'"x",'.repeat(101)}] } }`, /at most 100 keys/],
  ['[]', /must be an object/],
])('a mistake is named with its place, defaults apply, and the file is kept: %s', (text, message) => {
  const { host, settings, mistakes } = withFile(text);
  expect([settings, mistakes]).toEqual([DEFAULTS, [expect.stringMatching(message)]]);
  expect(() => storeSetting(host, 'music', false)).toThrow(/left as it is/);
  expect(readFileSync(host.home.settings, 'utf8')).toBe(text);
});

test('one key cannot be given to two actions', () => {
  const { settings, mistakes } = withFile('{ "keys": { "north": "x", "walk.dig": "x" } }');
  expect([settings.keys, mistakes]).toEqual([{ north: ['x'] }, [expect.stringMatching(/both north and walk.dig/)]]);
});

test('storing a setting keeps comments and the other settings', () => {
  const { host } = withFile('{\n  // my name\n  "name": "Ash"\n}\n');
  storeSetting(host, 'theme', 'light');
  expect(readFileSync(host.home.settings, 'utf8')).toContain('// my name');
  expect(readSettings(host).settings).toMatchObject({ name: 'Ash', theme: 'light' });
});

test('a chosen key is taken from the action that had it, and arrows always move', () => {
  const keymap = new Keymap(game, 'standard', { 'walk.dig': ['d'] });
  expect(['d', 'g', 'right', '6'].map((key) => keymap.actionOf(key))).toEqual(['dig', undefined, 'east', 'east']);
});

test('thousands of mistakes are a few messages', () => {
  const { mistakes } = withFile(`{${'"music": true,\n'.repeat(16_000)}}`);
  expect([mistakes.length, mistakes.at(-1)]).toEqual([21, expect.stringMatching(/line 22.*only the first 20/)]);
  expect(withFile('['.repeat(200_000)).mistakes).toEqual([expect.stringContaining('nested too deeply')]);
});

test.each([true, false])('storing goes through a symbolic link, whose target exists: %s', (exists) => {
  const host = hostOf(game);
  const target = join(scratch(), 'dotfile');
  if (exists) writeFileSync(target, '{}');
  if (exists) chmodSync(target, 0o600);
  symlinkSync(target, host.home.settings);
  storeSetting(host, 'theme', 'light');
  expect(lstatSync(host.home.settings).isSymbolicLink()).toBe(true);
  expect(readFileSync(target, 'utf8')).toContain('"theme": "light"');
  if (exists) expect(statSync(target).mode & 0o777).toBe(0o600);
});
