import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_LOADERS } from '../../src/games/index.ts';
import { packageRoot } from '../../src/host/home.ts';
import { tableIn } from '../support/manual.ts';

const plan = tableIn('architecture.md', 'In `src/games/NAME`');
const partOf = (row: Record<string, string>) => /`(.*?)`/.exec(row['In `src/games/NAME`']!)![1]!;
/** A game has these only if it has the job. */
const OPTIONAL = ['bot/walks.ts', 'bot/memory.ts'];

describe.each([...GAME_LOADERS.keys()])('%s', (id) => {
  const folder = join(packageRoot, 'src', 'games', id);

  test('has the parts of the floor plan, and no others', () => {
    const parts = new Set(plan.map((row) => partOf(row).replace('/', '')));
    expect(readdirSync(folder).sort()).toEqual([...parts].sort());
  });

  test('has each file that the floor plan names', () => {
    const named = plan.flatMap((row) => [...row.Holds!.matchAll(/`(.*?)`/g)].map(([, file]) => partOf(row) + file));
    expect(named).toContain('rules/commands.ts');
    expect(named.filter((path) => !OPTIONAL.includes(path) && !existsSync(join(folder, path)))).toEqual([]);
  });
});

test('the manual lists every shared folder', () => {
  const listed = tableIn('architecture.md', 'In `src`').map((row) => row['In `src`']!.replaceAll('`', ''));
  expect(listed.sort()).toEqual(readdirSync(join(packageRoot, 'src')).sort());
});
