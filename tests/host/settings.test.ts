import { readFileSync, writeFileSync } from 'node:fs';
import { Keymap } from '../../src/host/keymap.ts';
import { DEFAULTS, readSettings, storeSetting } from '../../src/host/settings.ts';
import { hostOf } from '../support/host.ts';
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
