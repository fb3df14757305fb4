import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { keyFrame, sameScene, sceneFrom } from '../../src/engine/patch.ts';
import { Run } from '../../src/engine/run.ts';
import { resume } from '../../src/host/resume.ts';
import { SIZE_LIMIT } from '../../src/recording/format.ts';
import { readTape, skim } from '../../src/recording/read.ts';
import { seal } from '../../src/recording/seal.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, scratch, sessionAfter, startOf, times } from '../support/host.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();
const WIN = [...times(200, 'dig'), ...times(19, 'move east')];

function recorded(commands: string[]) {
  const host = hostOf(game);
  const session = sessionAfter(host, commands);
  session.close();
  const { path } = session;
  const text = readFileSync(path, 'utf8');
  const rewritten = (content: string) => (writeFileSync(path, content), path);
  /** Changes the records and gives each line a fresh checksum, as a forger would. */
  const forged = (change: (record: any) => void) =>
    rewritten(
      text
        .trim()
        .split('\n')
        .map((line) => {
          const record = { ...JSON.parse(line), sum: undefined };
          change(record);
          return seal(record);
        })
        .join(''),
    );
  return { host, path, text, rewritten, forged };
}

test('each step is in the file before play returns', () => {
  const session = sessionAfter(hostOf(game), ['dig', 'move east']);
  const tape = readTape(session.path);
  expect([tape.last, tape.step(2).command, tape.summary, tape.damage]).toEqual([2, 'move east', undefined, undefined]);
  session.mark('hints');
  expect(skim(session.path).summary).toMatchObject({ steps: 2, score: session.run.score, marks: ['hints'] });
  session.close();
});

test('a finished run is packed, and its head and tail stay readable', () => {
  const { path, text } = recorded(WIN);
  expect(text).not.toContain('"t":"step"');
  expect(text.length).toBeLessThan(recorded(WIN.slice(0, -1)).text.length / 3);
  expect(skim(path).summary).toMatchObject({ steps: 219, outcome: 'won' });
  expect(readTape(path).last).toBe(219);
});

test('seeking to any step, either way, shows what that many steps show', () => {
  const commands = times(700, 'dig', 'move east', 'move west');
  const run = Run.begin(game, startOf(game));
  const frames = [
    JSON.stringify(keyFrame(run.scene)),
    ...commands.map((command) => run.play(command) && JSON.stringify(keyFrame(run.scene))),
  ];
  const tape = readTape(recorded(commands).path);
  expect(tape.frames.length).toBeGreaterThan(3);
  let shown = { step: 0, scene: tape.sceneAt(0) };
  for (const step of [5, 2100, 2099, 700, 701, 1500, 0, 1, 1999]) {
    shown = { step, scene: tape.sceneAt(step, shown) };
    expect([step, sameScene(shown.scene, sceneFrom(JSON.parse(frames[step]!)))]).toEqual([step, true]);
  }
});

test.each([[['dig', 'dig']], [WIN]])('Windows line ends and a BOM do no harm', (commands) => {
  const { text, rewritten } = recorded(commands);
  const path = rewritten(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(verify(readTape(path), game)).toHaveLength(1);
  expect(skim(path).summary.steps).toBe(commands.length);
});

describe('damage', () => {
  test('a file cut off opens up to its last good step, and fails verification at the next', () => {
    const { text, rewritten } = recorded(times(9, 'dig'));
    const tape = readTape(rewritten(text.slice(0, text.indexOf('"n":6') + 20)));
    expect([tape.last, tape.damage]).toEqual([5, 'cut off, at step 6']);
    expect(() => verify(tape, game)).toThrow(/step 6/);
  });

  test('a changed, missing or repeated line ends the good part', () => {
    const { text, rewritten } = recorded(times(9, 'dig'));
    const line = /^.*"n":4,.*\n/m;
    expect(readTape(rewritten(text.replace(/("n":4,.*)"dig"/, '$1"dog"'))).damage).toMatch(/damaged.*step 4/);
    expect(readTape(rewritten(text.replace(line, ''))).damage).toMatch(/step 4/);
    expect(readTape(rewritten(text.replace(line, '$&$&'))).damage).toMatch(/step 5/);
  });

  test('a packed run that has lost its end keeps most of its steps', () => {
    const { text, rewritten } = recorded(WIN);
    const tape = readTape(rewritten(`${text.split('\n').slice(0, -3).join('\n')}\n`));
    expect(tape.damage).toMatch(/cut off/);
    expect(tape.last).toBeGreaterThan(130);
  });

  test.each<[string, (record: any) => unknown, RegExp]>([
    ['command', (record) => record.n === 3 && (record.command = 'move east'), /step 3: "move east"/],
    [
      'key frame',
      (record) => record.t === 'frame' && record.step > 0 && (record.scene.title = 'x'),
      /step 5: the stored picture/,
    ],
    ['seed', (record) => record.seed && (record.seed = 'other'), /step 0/],
    [
      'snapshot',
      (record) => record.t === 'state' && record.step > 0 && record.state.purse++,
      /step 5: the stored state/,
    ],
    ['score', (record) => record.t === 'summary' && record.score++, /step 5: the summary/],
    ["step's score", (record) => record.n === 2 && record.score++, /step 2: its score is \d+, and the rules give/],
    ['revision', (record) => record.revision && record.revision++, /step 0: rules revision 2 is newer/],
    ['revision in the header', (record) => record.seed && record.revision++, /header names rules revision 2/],
    ['mark', (record) => record.seed && record.marks.push('bot'), /earned the mark "bot"/],
  ])('a forged %s fails verification, naming the step', (_, change, message) => {
    expect(() => verify(readTape(recorded(times(5, 'dig')).forged(change)), game)).toThrow(message);
  });

  test('a second segment cannot slip a snapshot in, and an unknown game cannot be verified', () => {
    const { text, rewritten } = recorded([]);
    const [header, ...opening] = text.split('\n').slice(0, 4);
    const richer = opening.map((line) => {
      const record = { ...JSON.parse(line), sum: undefined };
      if (record.t === 'state') record.state.purse = 99;
      return seal(record).trimEnd();
    });
    const tape = readTape(rewritten([header, ...opening, ...richer, ''].join('\n')));
    expect(() => verify(tape, game)).toThrow(/step 0: the stored state/);
    expect(() => verify(readTape(rewritten(text)), undefined)).toThrow(/no game "walk"/);
  });

  test('a snapshot that is not valid is refused with its place', () => {
    const { host, forged } = recorded(['dig']);
    const path = forged((record) => record.t === 'state' && (record.state.at = 'far'));
    expect(() => resume(host, path)).toThrow(/cannot be resumed.*not valid at at/);
  });
});

describe('past a limit, the good part ends, and the limit is named', () => {
  const nested = (depth: number): unknown => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

  test.each<[string, (record: any) => unknown, RegExp]>([
    ['narration', (record) => (record.scene.say = Array(200_000).fill(['x'])), /"scene.say" is over its limit of 1000/],
    ['actors', (record) => (record.scene.actors = Array(10_001).fill(['a', null])), /limit of 10000/],
    ['panel rows', (record) => (record.scene.panels.side = [1, ...Array(501).fill([0, []])]), /limit of 501/],
    ['nesting', (record) => Object.assign(record, { t: 'data', data: nested(1000) }), /nested more than 32 deep/],
  ])('%s', (_, change, message) => {
    const tape = readTape(recorded(times(5, 'dig')).forged((record) => record.n === 3 && change(record)));
    expect([tape.last, tape.damage]).toEqual([2, expect.stringMatching(message)]);
  });

  test('blank lines', () => {
    const { text, rewritten } = recorded(['dig']);
    expect(readTape(rewritten(text.replaceAll('\n', '\n'.repeat(1001)).trimEnd())).damage).toBeUndefined();
    const path = rewritten(text + '\n'.repeat(3e6));
    expect([readTape(path).last, readTape(path).damage]).toEqual([1, expect.stringContaining('1000 blank lines')]);
    expect(skim(path).summary.steps).toBe(1);
  });

  test('marks, so that a copy of the run can always be read', () => {
    const { host, text, rewritten } = recorded(['dig']);
    const marks = Array.from({ length: 100 }, (_, at) => seal({ t: 'mark', mark: `m${at}` }));
    const copy = resume(host, rewritten(text + marks.join('')));
    copy.close();
    expect([copy.marks.size, readTape(copy.path).damage]).toEqual([30, undefined]);
  });
});

describe('what is no run file is refused with the cause', () => {
  const file = (content: string) => {
    const path = join(scratch(), 'file');
    writeFileSync(path, content);
    return path;
  };

  test('empty, foreign, a folder or missing', () => {
    expect(() => readTape(file(''))).toThrow(/is empty/);
    expect(() => readTape(file('{"hello":1}\n'))).toThrow(/not a dungeon run file/);
    expect(() => readTape(scratch())).toThrow(/is a folder/);
    expect(() => readTape(join(scratch(), 'gone'))).toThrow(/no such file/);
  });

  test('a newer format', () => {
    expect(() => readTape(file('{"dungeon":"run","format":3}\n'))).toThrow(/newer format \(3\)/);
  });

  test('past the size limit, on disk or once inflated', () => {
    const large = file('');
    truncateSync(large, SIZE_LIMIT + 1);
    expect(() => readTape(large)).toThrow(/size limit is 128 MB/);
    const bomb = seal({
      t: 'block',
      first: 0,
      z: deflateRawSync(Buffer.alloc(SIZE_LIMIT + 1), { level: 1 }).toString('base64'),
    });
    expect(() => readTape(file(`${recorded([]).text.split('\n')[0]}\n${bomb}`))).toThrow(
      /inflates past the size limit/,
    );
  });
});
