import { readFileSync, writeFileSync } from 'node:fs';
import { sameScene } from '../../src/engine/patch.ts';
import { savePath } from '../../src/host/library.ts';
import { resume } from '../../src/host/resume.ts';
import { readEnd } from '../../src/recording/end.ts';
import { readOutline, readTape } from '../../src/recording/read.ts';
import { seal } from '../../src/recording/seal.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, sessionAfter, times } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();
/** Enough for the file to pass a megabyte. */
const LONG = times(2200, 'dig', 'move east', 'move west');

function left() {
  const host = hostOf(game);
  const session = sessionAfter(host, LONG);
  session.mark('hints');
  const unpacked = readFileSync(session.path).length;
  session.close();
  return { host, session, path: session.path, unpacked };
}

function changeBlock(path: string, nth: number, change: (line: string) => string): void {
  const lines = readFileSync(path, 'utf8').split('\n');
  const at = lines.indexOf(lines.filter((line) => line.startsWith('{"t":"block"')).at(nth)!);
  writeFileSync(path, lines.with(at, change(lines[at]!)).join('\n'));
}

test('a long run is left packed, and goes on in its own file, through a kill and a save', () => {
  const { host, path, unpacked } = left();
  expect(readFileSync(path).length).toBeLessThan(unpacked / 4);
  expect(readOutline(path).packing.inflated).toBeGreaterThan(unpacked * 0.85);

  const killed = resume(host, path);
  for (const command of LONG.slice(0, 500)) killed.play(command);
  killed.saveAs('s');
  killed.play('dig');
  const [resumed, loaded] = [path, savePath(host.home, 's')].map((one) => resume(host, one));
  expect([resumed!.path, resumed!.run.step, loaded!.run.step]).toEqual([path, 7101, 7100]);
  for (const session of [resumed!, loaded!]) {
    expect(session.marks).toContain('hints');
    for (const command of times(19, 'move east')) session.play(command);
    session.close();
    expect(verify(readTape(session.path), game)).toEqual([expect.stringContaining('every step matches')]);
  }
});

test.each([10, 700, 6600])('the end of a run of %d steps, killed, is what reading it whole gives', (steps) => {
  const { path } = sessionAfter(hostOf(game), LONG.slice(0, steps));
  const { scene, ...rest } = readEnd(path)!.bookmark;
  const whole = readTape(path).bookmark(steps);
  expect(whole).toMatchObject(rest);
  expect(sameScene(scene, whole.scene)).toBe(true);
});

test.each<[string, (line: string) => string]>([
  ['changed', (line) => line.replace('"z":"', '"z":"A')],
  ['missing', () => ''],
  ['repeated', (line) => `${line}\n${line}`],
])('a %s block in the middle is found on resuming, though it is never inflated', (_, change) => {
  const { host, path } = left();
  changeBlock(path, -4, change);
  const copy = resume(host, path);
  copy.close();
  expect(copy.warnings).toEqual([expect.stringMatching(/damaged on line.*in a copy/)]);
  expect(copy.run.step).toBe(readTape(path).last);
  expect(copy.run.step).toBeLessThan(LONG.length);
});

test('an index that hides the last snapshot costs time, and not the place', () => {
  const { host, path, session } = left();
  changeBlock(path, -1, (line) => {
    const block = { ...JSON.parse(line), sum: undefined };
    return seal({ ...block, index: { ...block.index, kinds: [] } }).trimEnd();
  });
  const resumed = resume(host, path);
  resumed.close();
  expect([resumed.run.step, resumed.run.state]).toEqual([LONG.length, session.run.state]);
});

// In a long Garden they were a third of the packed file.
test.each([
  ['by turns', false, 64],
  ['in real time', true, 384],
])('a game played %s keeps a small snapshot and key frame at its own interval', (_, realTime, kilobytes) => {
  const { path } = sessionAfter(hostOf(standIn({ realTime })), LONG.slice(0, 3000));
  const text = readFileSync(path, 'utf8');
  const stepBytes = text.match(/^\{"t":"step".*\n/gm)!.join('').length;
  const expected = 1 + Math.floor(stepBytes / (kilobytes * 1024));
  expect(expected).toBeGreaterThan(1);
  expect([text.split('{"t":"state"').length - 1, text.split('{"t":"frame"').length - 1]).toEqual([expected, expected]);
});
