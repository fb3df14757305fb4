import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import type { Host } from '../../host/host.ts';
import { checkText } from '../../host/invocation.ts';
import { begin, checkRecordable } from '../../host/launch.ts';
import { furthestReached } from '../../host/reached.ts';
import { readSettings } from '../../host/settings.ts';
import { setupContext } from '../../host/setup-context.ts';
import { modeOf, onScreen, openConsole, present, withDisplayFlags, type DisplayFlags } from '../display.ts';
import { withExamples } from '../help.ts';
import { print, warn, withProgress } from '../output.ts';
import { seedFrom, valuesFrom, withSeed, withSettings } from '../setup-flags.ts';

interface Flags extends DisplayFlags {
  seed?: string;
  daily?: boolean;
  name?: string;
  record?: string;
}

async function play(host: Host, game: Game, command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const mode = modeOf(flags);
  const { record } = flags;
  const seed = seedFrom(flags);
  const warned = new Set<string>();
  const context = setupContext(game.reached ? furthestReached(host.home, game.id) : 0, (message) => {
    if (!warned.has(message)) warn(message);
    warned.add(message);
  });
  let values = valuesFrom(command, game);
  const errand = game.setup.errand?.(values, context, mode === 'json');
  if (errand) return print(errand);

  const { settings, mistakes } = readSettings(host);
  if (mode !== 'screen') mistakes.forEach(warn);
  const name = checkText('name', flags.name ?? settings.name);
  let resolved = game.setup.resolve(values, context);
  checkRecordable(record);

  const asks = !flags.bot && game.setup.fields.some(({ id, question }) => question && values[id] === undefined);
  if (asks && mode === 'screen') {
    const { SetupScreen } = await import('../../screens/setup.ts');
    return onScreen(host, flags, (app) => {
      const form = new SetupScreen(app, game, { ...values, name, seed, record });
      app.push(form);
      form.ask();
    });
  }
  const console = mode === 'screen' ? undefined : await openConsole(flags);
  if (asks && console && mode === 'text') {
    const answered = await (await import('../../text/text-game.ts')).askSetup(game, values, context, console);
    if (!answered) return console.close();
    values = answered;
    resolved = game.setup.resolve(values, context);
  }
  const marks = flags.bot ? ['bot'] : [];
  const session = withProgress((progress) =>
    begin(host, game, { seed, name, ...resolved }, { marks, record, progress, afterFrame: mode === 'screen' }),
  );
  // The screen is about to cover what was printed.
  if (mode === 'screen') session.warnings.push(...[...warned].slice(0, 2));
  await present(host, session, flags, console);
}

export function addGame(program: Command, host: Host, game: Game): void {
  const command = program.command(game.id).description(`${game.title}: ${game.pitch}`);
  withSeed(withSettings(command, game))
    .option('--name <text>', 'your name')
    .option('--record <file>', 'keep the run in this file, which must not exist yet');
  withDisplayFlags(command, game.words.classic !== undefined);
  withExamples(
    command,
    game.setup.examples.map(([args, meaning]) => [`${game.id} ${args}`, meaning]),
  );
  command.action(() => play(host, game, command));
}
