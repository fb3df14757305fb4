import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { readChoice, readWhole } from '../../engine/setup.ts';
import type { Host } from '../../host/host.ts';
import { DEFAULT_NAME } from '../../host/invocation.ts';
import { setupContext } from '../../host/setup-context.ts';
import { STRATEGIES, simulate } from '../../host/sim.ts';
import { withExamples } from '../help.ts';
import { print, warn, withProgress } from '../output.ts';
import { seedFrom, valuesFrom, withSeed, withSettings } from '../setup-flags.ts';

interface Flags {
  runs?: string;
  strategy?: string;
  seed?: string;
  daily?: boolean;
  json?: boolean;
}

function sim(game: Game, command: Command): void {
  const flags = command.opts<Flags>();
  const runs = readWhole({ runs: flags.runs }, 'runs', 1, 1_000_000) ?? 100;
  const strategy = readChoice({ strategy: flags.strategy }, 'strategy', STRATEGIES) ?? 'expert';
  const seed = flags.seed !== undefined || flags.daily ? seedFrom(flags) : undefined;
  const resolved = game.setup.resolve(
    { ...game.setup.simulated, ...valuesFrom(command, game) },
    setupContext(Infinity, warn),
  );
  const tally = withProgress((progress) => {
    const onRun = (done: number): void => progress(`run ${done} of ${runs}`, done / runs);
    return simulate(game, { name: DEFAULT_NAME, ...resolved }, { runs, strategy, seed, onRun });
  });
  if (flags.json) return print([JSON.stringify(tally)]);
  const { won, lost, stalled, steps, seconds } = tally;
  print([
    `${game.title}, ${game.setup.label(resolved.options)}, ${strategy} bot`,
    `${runs} runs: ${won} won (${((won / runs) * 100).toFixed(1)}%), ${lost} lost, ${stalled} stalled`,
    `${steps} steps in ${seconds.toFixed(1)} s`,
  ]);
}

export function addSim(program: Command, host: Host): void {
  const parent = program
    .command('sim')
    .description('let a bot play many games, and count its wins')
    .usage('GAME [its arguments] [options]');
  withExamples(parent, [
    ['sim play --preset hard --runs 200', 'the hints play seeds 1 to 200'],
    ['sim play --strategy random --json', 'random moves, reported as JSON'],
  ]);
  for (const game of host.games) {
    const command = withSeed(withSettings(parent.command(game.id).description(game.title), game))
      .option('--runs <n>', 'how many games (100): seeds 1 to N, or N derived from --seed')
      .option('--strategy <name>', 'expert (the hints) or random')
      .option('--json', 'print one JSON object');
    command.action(() => sim(game, command));
  }
}
