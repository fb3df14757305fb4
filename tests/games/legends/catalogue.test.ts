import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Fault } from '../../../src/engine/faults.ts';
import { Run } from '../../../src/engine/run.ts';
import { restoreData, restoreOptions } from '../../../src/engine/saves.ts';
import type { SetupContext } from '../../../src/engine/setup.ts';
import { MOST_ROWS, type Catalogue } from '../../../src/games/legends/content/data/catalogue.ts';
import { readTable } from '../../../src/games/legends/content/data/file.ts';
import { tables, type Table } from '../../../src/games/legends/content/data/tables.ts';
import { readTidy } from '../../../src/games/legends/content/data/tidy.ts';
import { legends } from '../../../src/games/legends/index.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import type { Options, View } from '../../../src/games/legends/rules/view.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { startOf } from '../../support/host.ts';
import { folderOf } from './fixtures.ts';

const builtIn = (table: Table) => readFileSync(join(packageRoot, 'assets', 'legends', `${table.names[0]}.txt`), 'utf8');

/** A file with the usual header, and a row of likely and unlikely cells. */
function filesOf(table: Table, names: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const cells = table.columns.map(({ key, range }) => {
    if (key === 'name') return names;
    if (!range) return fc.constantFrom('Mana', 'All', 'HP', 'Mana/Mana', 'Agility/Health', 'Luck', '');
    const [least, most] = range;
    const odd = fc.constantFrom(least - 1, most + 1, 1.5, '+1', '01', '1e3');
    return fc.oneof({ arbitrary: fc.constantFrom(least, most, 1), weight: 12 }, odd).map(String);
  });
  const rows = fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 2 });
  return rows.map((some) => [builtIn(table).split('\n')[0], ...some.map((row) => row.join(' '))].join('\n'));
}

describe('the data that a run carries', () => {
  /** What set-up makes of a folder with this one file, or undefined when it refuses. */
  function resolved(table: Table, text: string) {
    const real = setupContext(0);
    const file = `${table.names[0]}.txt`;
    const context: SetupContext = {
      ...real,
      list: () => [file],
      isFolder: () => false,
      read: (path, mostBytes) => (path === join('mine', file) ? text : real.read(path, mostBytes)),
    };
    try {
      return legends.setup.resolve({ data: 'mine' }, context);
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  }

  function expectRestorable({ options, data }: { options: Options; data?: unknown }): void {
    expect(JSON.stringify(restoreData(legends.saves, data, legends.revision))).toBe(JSON.stringify(data));
    expect(restoreOptions(legends.saves, options, legends.revision)).toEqual(options);
  }

  test.each(tables().map((table) => [table.names[0], table] as const))(
    'comes back from a run file, whatever set-up took from %s',
    (_, table) => {
      const marks = fc.constantFrom(..."aZ7_'-,é\u0301ﬃ龍한𠮷½ﷺ😀\x1b\u202e");
      const names = fc.oneof(
        fc.constant('Ann'),
        fc.string({ unit: marks, minLength: 1, maxLength: 42, size: 'max' }),
        fc.string({ unit: marks, maxLength: 4 }),
      );
      const files = fc.sample(filesOf(table, names), { seed: 1, numRuns: 25 });
      const accepted = files.flatMap((text) => resolved(table, text) ?? []);
      expect(accepted.length).toBeGreaterThan(2);
      accepted.forEach(expectRestorable);
    },
  );

  test.each([
    ['is cut inside a character', `${'ﬃ'.repeat(13)}𠮷`],
    ['is many times as long as its name', 'ﷺ'.repeat(40)],
  ])('comes back when an id %s', (_, name) => {
    expectRestorable(startOf(legends, { data: folderOf({ 'Warriors.txt': `${name} 1 2 3 4 5 6` }) }));
  });

  test('comes back when every file is full of namesakes', () => {
    const rowsOf = ({ columns, names }: Table) =>
      Array.from({ length: MOST_ROWS }, (_, at) =>
        columns
          .map(({ key, range }) =>
            key === 'name' ? names[0].padEnd(40, 'x') : !range ? 'All' : range[1] > 100 ? at : 1,
          )
          .join(' '),
      );
    const files = Object.fromEntries(tables().map((table) => [`${table.names[0]}.txt`, rowsOf(table).join('\n')]));
    const start = startOf(legends, { data: folderOf(files) });
    expect((start.data as Catalogue).items).toHaveLength(6 * MOST_ROWS);
    expectRestorable(start);
  });

  test('is a clear fault when it is missing', () => {
    const begin = () => legends.rules.start({ ...startOf(legends), data: undefined }, () => {});
    expect(begin).toThrow(Fault);
    expect(begin).toThrow("The run's data is missing");
  });

  test('is never changed by play, by the screen or by text', () => {
    const freeze = (value: unknown): void => {
      if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(freeze);
    };
    const start = startOf(legends, {}, 'frozen');
    freeze(start.data);
    const run = Run.begin(legends, start);
    expect((run.state as State).known.catalogue).toBe(start.data);
    const player = legends.bot();
    while (run.outcome === 'playing') {
      const view = run.view as View;
      if (run.step % 20 === 0) {
        for (const tell of [legends.commands, legends.words.look, legends.words.status, legends.words.report])
          tell(view);
        legends.words.interpret('market 1', view);
      }
      expect(run.play(run.ask(player).command)).toMatchObject({ ok: true });
    }
    expect(run.step).toBeGreaterThan(100);
  });
});

describe.each(tables().map((table) => [table.names[0], table] as const))('the short cut for a tidy %s', (_, table) => {
  /** The short cut never takes a file that begins with a blank line. */
  function readInFull(text: string) {
    const warnings: string[] = [];
    return { entries: readTable(`\n${text}`, table, 'file', (warning) => warnings.push(warning)), warnings };
  }

  test('takes the built-in file, and any other only if the full reader gives the same and says nothing', () => {
    const names = fc.constantFrom('Ann', 'Bo_Peep', "O'Dell", 'Cy', 'Total', 'Sub_', 'A__b', '#No', 'x'.repeat(41));
    const files = [builtIn(table), ...fc.sample(filesOf(table, names), { seed: 1, numRuns: 100 })];
    const taken = files.filter((text) => readTidy(text.split('\n'), table));
    expect(taken[0]).toBe(builtIn(table));
    expect(taken.length).toBeGreaterThan(2);
    for (const text of taken)
      expect(readInFull(text)).toEqual({ entries: readTidy(text.split('\n'), table), warnings: [] });
  });
});
