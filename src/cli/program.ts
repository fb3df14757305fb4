import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { UsageFault } from '../engine/faults.ts';
import { listed, printable, quoted } from '../engine/prose.ts';
import { packageRoot } from '../host/home.ts';
import type { Host } from '../host/host.ts';
import { addGame } from './commands/game.ts';
import { addLists } from './commands/lists.ts';
import { addMap } from './commands/map.ts';
import { addReplay } from './commands/replay.ts';
import { addResume } from './commands/resume.ts';
import { addSim } from './commands/sim.ts';
import { modeOf, onScreen, withLookFlags, type DisplayFlags } from './display.ts';
import { print, withExamples } from './settings-flags.ts';

function programFor(host: Host): Command {
  const program = new Command('dungeon')
    .description('Terminal games on one engine. With no command it opens the title screen.')
    .usage('[command] [options]')
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help for usage and examples.')
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .replace(/^error/, 'dungeon')
            .trimEnd()
            .split('\n')
            .map(printable)
            .join('\n')}\n`,
        ),
    })
    .helpCommand(true)
    .option('-V, --version', 'print the version');
  for (const game of host.games) addGame(program, host, game);
  addResume(program, host);
  addReplay(program, host);
  addLists(program, host);
  addMap(program);
  addSim(program, host);
  withExamples(withLookFlags(program), [
    ['play 5 6 --wrapped 3 50 4', 'Dungeon Master in a small wrapped maze'],
    ['5 6 true 3 50 4', 'the same, as the traditional text dialogue'],
    ['resume', 'go on with the run you left last'],
    ['replay', 'watch it'],
    ['play --help', "a game's own settings"],
  ]);

  return program.allowExcessArguments().action(async (flags: DisplayFlags & { version?: boolean }) => {
    const [word] = program.args;
    if (word !== undefined) {
      const names = program.commands.map((command) => command.name());
      throw new UsageFault(`There is no command ${quoted(word)}. Choose ${listed(names, 'or')}.`);
    }
    if (flags.version)
      print([(JSON.parse(readFileSync(`${packageRoot}/package.json`, 'utf8')) as { version: string }).version]);
    else if (modeOf(flags) === 'screen') await onScreen(host, flags, (app) => app.go.title());
    else program.outputHelp();
  });
}

/** `dungeon 5 6 true 3 50 4` is the traditional way to start, and a flag may come before its command. */
function inUsualOrder(args: string[]): string[] {
  const [toggles, valued] = [/^--(mute|no-color|ascii|wrapped|text|json|classic)$/, /^--(seed|name|record)$/];
  const at = args.findIndex(
    (arg, index) => !toggles.test(arg) && !valued.test(arg) && !valued.test(args[index - 1] ?? ''),
  );
  const first = args[at];
  if (first === undefined || /^-\D/.test(first)) return args;
  if (/^-?\d/.test(first)) return ['play', ...args, ...(args.includes('--json') ? [] : ['--text', '--classic'])];
  return [...args.slice(at), ...args.slice(0, at)];
}

export async function runProgram(host: Host, args: string[]): Promise<void> {
  try {
    await programFor(host).parseAsync(inUsualOrder(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
