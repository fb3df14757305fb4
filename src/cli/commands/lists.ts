import type { Command } from 'commander';
import { gameNamed, type Host } from '../../host/host.ts';
import { listRuns } from '../../host/library.ts';
import { recordsOf } from '../../host/records.ts';
import { scoreTables } from '../../host/scores.ts';
import {
  RECORD_COLUMNS,
  RUN_COLUMNS,
  SCORE_COLUMNS,
  recordCells,
  recordNotes,
  runCells,
  scoreCells,
  tableHeading,
} from '../../host/tables.ts';
import { located } from '../../host/whereabouts.ts';
import { count, printable } from '../../strings/prose.ts';
import { columns } from '../../strings/width.ts';
import { print, warn, withProgress } from '../output.ts';

const SHOWN = 10;
const DAYS_SHOWN = 7;

async function printJson(value: unknown): Promise<void> {
  print([(await import('../../text/console.ts')).jsonLine(value)]);
}

function table(rows: string[][]): string[] {
  return columns(
    rows.map((cells) => cells.map(printable)),
    24,
  );
}

function addList(
  program: Command,
  host: Host,
  name: string,
  about: string,
  list: (isWanted: (game: string) => boolean, json: boolean) => Promise<void>,
): void {
  program
    .command(name)
    .description(about)
    .argument('[game]', "only this game's, such as play")
    .option('--json', 'print a JSON array')
    .action((id: string | undefined, { json = false }: { json?: boolean }) => {
      if (id !== undefined) gameNamed(host, id);
      return list((game) => id === undefined || game === id, json);
    });
}

export function addLists(program: Command, host: Host): void {
  addList(program, host, 'runs', 'list runs, named saves and samples', async (isWanted, json) => {
    const runs = listRuns(host.home, warn)
      .filter(({ game }) => isWanted(game))
      .map((run) => located(host, run));
    if (json) return printJson(runs);
    print(
      runs.length > 0
        ? table([['Id', ...RUN_COLUMNS], ...runs.map((run) => [run.id, ...runCells(run)])])
        : ['No runs yet.'],
    );
  });

  addList(program, host, 'scores', 'list the best scores, by game and settings, and by day', async (isWanted, json) => {
    const tables = scoreTables(host.home, warn).filter(({ game }) => isWanted(game));
    if (json) return printJson(tables.flatMap(({ scores }) => scores));
    if (tables.length === 0) print(['No scores yet. Finish a game to set one.']);
    const days = [...new Set(tables.flatMap(({ day }) => day ?? []))];
    const earlier = new Set<string | undefined>(days.slice(DAYS_SHOWN));
    for (const ranking of tables.filter(({ day }) => !earlier.has(day))) {
      const { scores } = ranking;
      const more = scores.length > SHOWN ? [`and ${scores.length - SHOWN} more, which --json lists`] : [];
      const rows = table([SCORE_COLUMNS, ...scores.slice(0, SHOWN).map(scoreCells)]);
      print([tableHeading(host, ranking).join(': '), ...rows, ...more, '']);
    }
    if (earlier.size > 0) print([`and ${count(earlier.size, 'earlier day')}, which --json lists`]);
  });

  addList(program, host, 'records', 'sum up your runs: wins, ranks, streaks and deaths', async (isWanted, json) => {
    const games = host.games.filter(({ id }) => isWanted(id));
    const records = withProgress((progress) => recordsOf({ ...host, games }, progress, warn));
    if (json) return printJson(records);
    const [heads, ...rows] = table([RECORD_COLUMNS, ...records.map((record) => recordCells(host, record))]);
    print([heads!, ...records.flatMap((record, at) => [rows[at]!, ...recordNotes(record).map((note) => `  ${note}`)])]);
  });
}
