import { join } from 'node:path';
import { GEMS } from '../../../src/games/play/content/items.ts';
import { LARGEST_PILE, LONGEST_SIDE } from '../../../src/games/play/content/limits.ts';
import { POINTS } from '../../../src/games/play/content/points.ts';
import { PRESETS } from '../../../src/games/play/content/presets.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { wholeChartOf } from '../../../src/games/play/text/report.ts';
import { codeIn, matchesIn, numbersIn, page, sorted, sourceOf, tableIn } from '../../support/manual.ts';
import { caves, optionsOf } from './caves.ts';

const table = (...heads: string[]) => tableIn('play.md', ...heads);
const source = (path: string) => sourceOf(join('games/play', path));

test('the points', () => {
  const { gems, ...others } = POINTS;
  const rows = table('Score', 'Points').map((row) => [row.Score!.toLowerCase(), numbersIn(row.Points!)]);
  expect(rows).toEqual([
    [GEMS.join(', '), GEMS.map((gem) => gems[gem])],
    ['each kill', [others.kill]],
    ['a win', [others.win, others.marksman]],
    ['each mauling', [others.mauling, 0]],
  ]);
  expect(Object.keys(others)).toEqual(['kill', 'win', 'marksman', 'mauling']);
});

describe('the keys', () => {
  const { actions } = dungeonMaster.controls;
  const [moving, ...rows] = table('Key', 'Action', 'In text');

  test('are those of the actions', () => {
    const listed = rows.map((row) => codeIn(row.Key!)[0] ?? row.Key);
    const panning = 'Shift with an arrow; Page Up, Page Down, Home, End';
    const bound = actions.flatMap(({ keys }) =>
      keys.map((key) => (/^(shift\+|page|home|end)/.test(key) ? panning : key)),
    );
    expect(listed).toEqual([...new Set(bound)]);
    const classic = codeIn(/`f` fires, and (.*) pick up directly/.exec(page('play.md'))![1]!);
    expect(classic).toEqual(actions.flatMap((action) => action.classic ?? []));
  });

  test('have the words in text that are given for them', () => {
    const view = dungeonMaster.view(caves('o-o-E\n|\nS-o'));
    view.places[view.at]!.arrows = 1;
    const kindOf = (line: string) => {
      const meaning = dungeonMaster.words.interpret(line, view);
      return typeof meaning === 'string' ? meaning : Object.keys(meaning)[0];
    };
    expect([moving!, ...rows].map((row) => sorted(codeIn(row['In text']!).map((line) => kindOf(line)!)))).toEqual([
      ['move north'],
      ['ask', 'shoot east 2'],
      ['take all'],
      ['ask', 'take ruby'],
      ['walk'],
      [],
      ['mark monster 0 1'],
      ['mark none 1 1', 'mark safe 1 1'],
      ...Array(4).fill([]),
    ]);
  });
});

describe('the settings', () => {
  const rows = table('Setting', 'Range', 'When left out');
  const rowOf = (flag: string) => rows.find((row) => codeIn(row.Setting!).includes(flag))!;

  test('are the flags of the game, besides the presets and the tutorial', () => {
    const listed = rows.flatMap((row) => codeIn(row.Setting!)).filter((code) => code.startsWith('--'));
    expect(sorted([...listed, '--preset', '--tutorial'])).toEqual(
      sorted(dungeonMaster.setup.fields.map(({ id }) => `--${id}`)),
    );
  });

  test('have the ranges and defaults that are given', () => {
    const leftOut = (flag: string) => numbersIn(rowOf(flag)['When left out']!);
    const { rows, cols, treasure, wrapped, luck, interconnectivity, difficulty } = optionsOf('6');
    expect(numbersIn(rowOf('--rows').Range!)).toEqual([1, LONGEST_SIDE]);
    expect(numbersIn(rowOf('--treasure').Range!)).toEqual([1, LARGEST_PILE, 1, LARGEST_PILE]);
    expect(leftOut('--rows')).toEqual([optionsOf('normal').rows, cols]);
    expect(leftOut('--treasure')).toEqual([treasure]);
    expect(leftOut('--interconnectivity')).toEqual([(rows * cols) / interconnectivity]);
    expect(leftOut('--difficulty')).toEqual([(rows * cols) / difficulty]);
    expect(rowOf('--wrapped')['When left out']).toBe(wrapped ? 'wrapped' : 'not wrapped');
    expect(rowOf('--luck')['When left out']).toBe(luck ? 'luck' : 'fair');
  });
});

test('the presets, their settings and what each asks of the draw', () => {
  const phrases: Record<string, (value: unknown) => string> = {
    endIsBarred: () => 'another monster bars every way to the end',
    oddsOfMoreArrows: (odds) => (odds === 0 ? 'piles start at one arrow' : 'piles start small'),
    needsRestraint: () => 'shooting at every smell fails',
    needsDeduction: () => 'care without deduction fails',
    mostSpareArrows: (most) => `the hints end with at most ${most} arrows`,
  };
  const listed = table('`--preset`', 'Settings').map((row) => ({
    name: codeIn(row['`--preset`']!)[0],
    settings: codeIn(row.Settings!)[0],
    asked: row['What else is asked of the draw']!.toLowerCase().slice(0, -1).split('; '),
  }));
  expect(listed).toEqual(
    Object.entries(PRESETS).map(([name, { size, requirements }]) => {
      const asked = Object.entries(requirements).map(([id, value]) => phrases[id]!(value));
      const settings = dungeonMaster.setup.args({ ...size, preset: null, luck: false, tutorial: false }).join(' ');
      return { name, settings, asked: asked.length > 0 ? asked : ['nothing'] };
    }),
  );
});

test('the deductions cover every proof that takes more than looking', () => {
  const proofs: Record<string, string[]> = {
    'A faint smell has exactly one source': ['accounted'],
    'Two smells are weighed together': ['clash'],
    'A smell has only one possible source': ['only-source'],
    'Arrows report': ['miss', 'kill', 'howl'],
    'Smells fade': ['no-smell', 'faint'],
    'Walls tell': ['tunnel'],
  };
  expect(table('Deduction').map((row) => row.Deduction)).toEqual(Object.keys(proofs));
  const unions = matchesIn(source('rules/queries/facts.ts'), /\{ by: ([^;}]+)/g).join();
  expect(sorted([...Object.values(proofs).flat(), 'seen'])).toEqual(sorted(matchesIn(unions, /'([\w-]+)'/g)));
});

test('the events and refusal codes', () => {
  const [row] = table('Events', 'Refusal codes');
  expect(sorted(codeIn(row!.Events!))).toEqual(sorted(matchesIn(source('rules/events.ts'), /type: '([\w-]+)'/g)));
  expect(sorted(codeIn(row!['Refusal codes']!))).toEqual(
    sorted(matchesIn(source('rules/commands.ts') + source('../../caves/marks.ts'), /refuse\(\s*'([\w-]+)'/g)),
  );
});

test('the fields of the JSON view and of the whole map', () => {
  const state = caves('S-o-E');
  const fieldsOf = (value: unknown): string[] => {
    if (Array.isArray(value)) return value.flatMap(fieldsOf);
    if (typeof value !== 'object' || !value) return [];
    return Object.entries(value).flatMap(([name, inner]) => [name, ...(name === 'treasure' ? [] : fieldsOf(inner))]);
  };
  const namedIn = (passage: RegExp) => sorted(codeIn(passage.exec(page('play.md'))![1]!));
  expect(namedIn(/\(bots\.md\) has (.*?)The answer/s)).toEqual(
    sorted(fieldsOf(dungeonMaster.words.report(state.known))),
  );
  expect(namedIn(/map --json` prints (.*)/s)).toEqual(sorted(fieldsOf(wholeChartOf(state.dungeon, '1'))));
});
