import type { Command } from 'commander';
import { dungeonMaster } from '../../games/play/index.ts';
import { wholeMap } from '../../games/play/text/map.ts';
import { wholeChartOf } from '../../games/play/text/report.ts';
import { DEFAULT_NAME } from '../../host/invocation.ts';
import { setupContext } from '../../host/setup-context.ts';
import { withLookFlags } from '../display.ts';
import { withExamples } from '../help.ts';
import { print, withProgress } from '../output.ts';
import { seedFrom, valuesFrom, withSeed, withSettings } from '../setup-flags.ts';

export function addMap(program: Command): void {
  const command = program.command('map').description('show a whole Dungeon Master map, secrets and all');
  withLookFlags(withSeed(withSettings(command, dungeonMaster)).option('--json', 'print one JSON object'));
  withExamples(command, [
    ['map 5 6 --wrapped 3 50 4 --seed 7', 'the dungeon that play builds from the same arguments'],
  ]);
  command.action(async (_: string[], flags: { seed?: string; daily?: boolean; json?: boolean }) => {
    const seed = seedFrom(flags);
    const { options } = dungeonMaster.setup.resolve(valuesFrom(command, dungeonMaster), setupContext(0));
    const { dungeon } = withProgress((progress) =>
      dungeonMaster.rules.start({ seed, name: DEFAULT_NAME, options }, progress),
    );
    print(
      flags.json
        ? [(await import('../../text/console.ts')).jsonLine(wholeChartOf(dungeon, seed))]
        : wholeMap(dungeon, seed),
    );
  });
}
