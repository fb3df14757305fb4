// The keys to time in each program, and the place in it where they are pressed.
import type { Game } from '../../src/engine/game.ts';
import { Playthrough } from '../../src/engine/playthrough.ts';
import { Run } from '../../src/engine/run.ts';
import type { Values } from '../../src/engine/setup.ts';
import { BARE_NODE, dungeon, scratch, type Subject } from './pty.ts';
import { RIVALS } from './rivals.ts';
import { commandOf, recorded, startOf } from './runs.ts';

export interface Trial {
  name: string;
  subject: Subject;
  /** Pressed in turn, for ever. */
  keys: string[];
  hasClock?: boolean;
}

const KEY_OF: Record<string, string> = { north: 'w', east: 'd', south: 's', west: 'a' };
const BACK: Record<string, string> = { north: 'south', south: 'north', west: 'east', east: 'west' };
/** What is answered at once, since a step waits for a tick: Raid's hero turns, by Shift+arrows, and Garden's cursor moves. */
const WHILE_A_CLOCK_RUNS: Record<string, string[]> = {
  raid: [...'ACBD'].map((arrow) => `\x1b[1;2${arrow}`),
  garden: [...'dsaw'],
};
/** In a battle of Legends they aim and strike. */
const IN_BATTLE = ['d', '\r'];
/** A real-time game is under way by this step. */
const UNDER_WAY = 100;

const wayOf = (command: string): string | undefined => /^move (\w+)$/.exec(command)?.[1];

export const PEERS: Trial[] = [
  { name: 'bare Node', subject: BARE_NODE, keys: ['a'] },
  // Esc now and then gets a rival past any message that waits for a key. It is not timed.
  ...RIVALS.map(([name, subject]) => ({
    name,
    subject: { ...subject, home: scratch() },
    keys: ['\x1b', ...'hl'.repeat(5)],
  })),
];

/** Whether so many steps to and fro would all be taken, with no battle or death to stop them. */
function canPace(run: Run, way: string, steps: number): boolean {
  const copy = new Playthrough(run.game, { step: run.step, state: structuredClone(run.state) });
  for (let step = 0; step < steps; step++) if (!copy.play(`move ${step % 2 ? BACK[way] : way}`).ok) return false;
  return true;
}

/** A saved run that the bot has played for at least `from` steps, and a step to take to and fro from there. */
export function pacing(game: Game, keys: number, { name = game.id, values, from = 0 }: Pacing = {}): Trial {
  const { session, folder } = recorded(game, startOf(game, 'pace', values));
  const { run } = session;
  const subject = dungeon('resume', folder);
  const bot = game.bot();
  while (run.outcome === 'playing') {
    const { command } = run.ask(bot);
    const way = wayOf(command);
    if (game.realTime && run.step >= UNDER_WAY) {
      session.close();
      return { name, subject, keys: WHILE_A_CLOCK_RUNS[game.id]!, hasClock: true };
    }
    if (!game.realTime && run.step >= from && way && canPace(run, way, keys)) {
      session.close();
      return { name, subject, keys: [KEY_OF[way]!, KEY_OF[BACK[way]!]!] };
    }
    session.play(command);
  }
  throw new Error(`The bot found nowhere to pace in ${name}.`);
}

interface Pacing {
  name?: string;
  values?: Values;
  from?: number;
}

/** The bot's first keys. Where it would do what no one key does, they step back. */
function firstKeys(game: Game, seed: string, count: number): string[] {
  const run = Run.begin(game, startOf(game, seed));
  const bot = game.bot();
  const keys: string[] = [];
  const openWay = (): string | undefined => game.commands(run.view).list.map(wayOf).find(Boolean);
  let way = BACK[openWay()!]!;
  while (keys.length < count && openWay()) {
    const { command } = run.ask(bot);
    const isTaking = command.startsWith('take');
    if (!isTaking) way = wayOf(command) ?? BACK[way]!;
    keys.push(isTaking ? 'g' : KEY_OF[way]!);
    run.play(isTaking ? command : `move ${way}`);
  }
  while (keys.length < count) keys.push(...IN_BATTLE);
  return keys;
}

/** A new game, and the first keys in it. */
export function exploring(game: Game, seed: string, count: number): Trial {
  const keys = WHILE_A_CLOCK_RUNS[game.id] ?? firstKeys(game, seed, count);
  return { name: game.id, subject: dungeon(`${commandOf(game)} --seed ${seed}`), keys, hasClock: game.realTime };
}
