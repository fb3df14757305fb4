import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { UsageFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { quoteInAscii } from '../files/shell.ts';
import { GAME_LOADERS, loadGames } from '../games/index.ts';
import { packageRoot, type Home } from '../host/home.ts';
import type { Host } from '../host/host.ts';
import { bindsKeys } from '../host/settings.ts';
import { listed, printable, quoted } from '../strings/prose.ts';
import { addGame } from './commands/game.ts';
import { addLists } from './commands/lists.ts';
import { addReplay } from './commands/replay.ts';
import { addResume } from './commands/resume.ts';
import { addSim } from './commands/sim.ts';
import { modeOf, onScreen, showsUnicode, withLookFlags, type DisplayFlags } from './display.ts';
import { withExamples } from './help.ts';
import { inUsualOrder } from './order.ts';
import { print } from './output.ts';

function bareProgram(): Command {
  return new Command('dungeon')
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
    .hook('preAction', (_, command) => quoteInAscii(!showsUnicode(command.opts())))
    .option('-V, --version', 'print the version');
}

async function wholeProgram(host: Host): Promise<Command> {
  const program = bareProgram();
  for (const game of host.games) addGame(program, host, game);
  addResume(program, host);
  addReplay(program, host);
  addLists(program, host);
  (await import('./commands/map.ts')).addMap(program);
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

/** Starts one game with the others not yet loaded, which brings its first frame a tenth sooner. */
async function runGame(home: Home, game: Game, args: string[]): Promise<void> {
  const host = { home, games: bindsKeys(home) ? await loadGames() : [game] };
  const program = bareProgram();
  addGame(program, host, game);
  await program.parseAsync(args, { from: 'user' });
  // The first frame is out by now, and the title screen is only a few keys away.
  host.games = await loadGames();
}

export async function runProgram(home: Home, args: string[]): Promise<void> {
  const load = GAME_LOADERS.get(args[0] ?? '');
  try {
    if (load) return await runGame(home, await load(), args);
    const program = await wholeProgram({ home, games: await loadGames() });
    await program.parseAsync(inUsualOrder(program, args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
