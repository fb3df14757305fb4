import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loudnessOf, peakOf } from '../../scripts/sounds/levels.ts';
import { adviceOn, playersOn } from '../../src/audio/players.ts';
import { packageRoot } from '../../src/host/home.ts';

const FOLDER = join(packageRoot, 'assets', 'sounds');
const measured = readdirSync(FOLDER)
  .filter((name) => name !== 'silence.wav')
  .map((name) => {
    const sound = Float32Array.from(readFileSync(join(FOLDER, name)).subarray(44, -1), (byte) => (byte - 128) / 128);
    return { name, peak: peakOf(sound), loudness: loudnessOf(sound) };
  });
const [music, effects] = [true, false].map((wanted) =>
  measured.filter(({ name }) => name.includes('music') === wanted),
);

test('every effect peaks within the same few decibels', () => {
  expect(effects!.length).toBeGreaterThan(40);
  expect(effects!.filter(({ peak }) => peak < -7.3 || peak > -3.9)).toEqual([]);
});

test('and is louder than any music', () => {
  const loudest = Math.max(...music!.map(({ loudness }) => loudness));
  expect(effects!.filter(({ loudness }) => loudness < loudest + 3)).toEqual([]);
});

test('Windows plays through PowerShell, to which a path is only ever text', () => {
  const [player] = playersOn('win32');
  expect([player!.name, player!.args("C:\\O'Hara’s $(x)\\a.wav").at(-1)]).toEqual([
    'powershell',
    "(New-Object Media.SoundPlayer 'C:\\O''Hara’’s $(x)\\a.wav').PlaySync()",
  ]);
});

test.each([
  ['linux', /aplay/],
  ['darwin', /afplay/],
  ['win32', /PowerShell/],
  ['freebsd', /sox/],
] as const)('the advice on %s fits it', (platform, player) => {
  expect(adviceOn(platform)).toMatch(player);
  expect(adviceOn(platform).includes('alsa')).toBe(platform === 'linux');
});
