import type { Command } from 'commander';
import { UsageFault } from '../engine/faults.ts';
import type { Host } from '../host/host.ts';
import { partingWords } from '../host/launch.ts';
import type { Session } from '../host/session.ts';
import type { App } from '../screens/app.ts';
import { toAscii } from '../strings/ascii.ts';
import { abilitiesOf, forcedColours } from '../terminal/terminal.ts';
import type { Console } from '../text/console.ts';
import { endBy, onEveryExit } from './exits.ts';
import { keepMemoryFlat } from './memory.ts';
import { print, withProgress } from './output.ts';

export interface DisplayFlags {
  text?: boolean;
  json?: boolean;
  bot?: boolean;
  mute?: boolean;
  color?: boolean;
  ascii?: boolean;
  classic?: boolean;
}

export function withLookFlags(command: Command): Command {
  return command
    .option('--mute', 'no sound')
    .option('--no-color', 'no colour (NO_COLOR does the same)')
    .option('--ascii', 'draw with ASCII characters only');
}

export function withDisplayFlags(command: Command, hasClassic: boolean): Command {
  command
    .option('--text', 'play in plain lines of text')
    .option('--json', 'play over JSON lines')
    .option('--bot', 'watch the bot play');
  if (hasClassic)
    command.option('--classic', "Dungeon Master's traditional keys, or with --text its traditional dialogue");
  return withLookFlags(command);
}

export function modeOf(flags: DisplayFlags): 'screen' | 'text' | 'json' {
  if (flags.text && flags.json) throw new UsageFault('Choose --text or --json, not both.');
  if (flags.json) return 'json';
  return flags.text || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb' ? 'text' : 'screen';
}

/** A pipe takes UTF-8 whatever the locale, since no terminal is there to misdraw it. */
export function showsUnicode(flags: DisplayFlags): boolean {
  return process.stdout.isTTY ? abilitiesOf(process.env, flags).unicode : !flags.ascii;
}

// The front ends are loaded only when used, since each costs the other's start some milliseconds.
export async function openConsole(flags: DisplayFlags): Promise<Console> {
  const { standardConsole } = await import('../text/console.ts');
  const isSeen = Boolean(process.stdout.isTTY);
  return standardConsole({
    colour: (isSeen || forcedColours(process.env) !== undefined) && abilitiesOf(process.env, flags).colours > 0,
    unicode: showsUnicode(flags),
    interactive: isSeen && Boolean(process.stdin.isTTY) && !flags.json,
  });
}

/** Runs the full-screen program until it is left. */
export async function onScreen(host: Host, flags: DisplayFlags, first: (app: App) => void): Promise<void> {
  const [{ App }, { routes }, { BlessedTerminal }] = await Promise.all([
    import('../screens/app.ts'),
    import('../screens/routes.ts'),
    import('../terminal/blessed-terminal.ts'),
  ]);
  const terminal = new BlessedTerminal(abilitiesOf(process.env, flags));
  const app = new App(host, terminal, flags, routes, (why) => (why === 'quit' ? process.exit(0) : endBy(why)));
  onEveryExit(() => {
    app.close();
    const parting = app.session ? partingWords(app.session) : [];
    const isToldAlready = app.shared.every((line) => parting.includes(line));
    const lines = isToldAlready ? parting : [...app.shared, '', ...parting];
    print(terminal.abilities.unicode ? lines : lines.map(toAscii));
  });
  app.open(() => first(app));
  setImmediate(keepMemoryFlat);
}

export async function present(host: Host, session: Session, flags: DisplayFlags, opened?: Console): Promise<void> {
  const mode = modeOf(flags);
  const { bot = false, classic = false, ascii = false } = flags;
  if (mode === 'screen') return onScreen(host, flags, (app) => app.go.play(session, bot));

  const console = opened ?? (await openConsole(flags));
  let isOver = false;
  session.withProgress = withProgress;
  setImmediate(keepMemoryFlat);
  onEveryExit(() => {
    session.close();
    console.close();
    if (!isOver && mode === 'text') console.sayUnbroken(['', ...partingWords(session)]);
  });
  if (mode === 'json') await (await import('../text/json-game.ts')).playInJson(session, console, { bot, ascii });
  else await (await import('../text/text-game.ts')).playInText(session, console, { bot, classic });
  isOver = true;
  console.close();
}
