import type { Game, Start } from '../../../src/engine/game.ts';
import { Run } from '../../../src/engine/run.ts';
import type { Values } from '../../../src/engine/setup.ts';
import { loadGames } from '../../../src/games/index.ts';
import { homeAt } from '../../../src/host/home.ts';
import { begin } from '../../../src/host/launch.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { median, percentile, type Bench, type Figure } from '../figures.ts';
import { BARE_NODE, Running, dungeon, pause, scratch, type Subject } from '../pty.ts';
import { RIVALS } from '../rivals.ts';

const GAMES = await loadGames();
const KEYS = 300;
const LONG_RUN = 20_000;
/** The first keys of a launch come at a person's pace, which is too slow for V8 to warm up. */
const COLD = { launches: 9, keys: 16, gapMs: 250 };
const KEY_OF: Record<string, string> = { north: 'w', east: 'd', south: 's', west: 'a' };
const BACK: Record<string, string> = { north: 'south', south: 'north', west: 'east', east: 'west' };
const USUAL = ['play', 'descent', 'crawl'];

interface Trial {
  name: string;
  subject: Subject;
  /** Pressed in turn, for ever. */
  keys: string[];
}

const gameOf = (id: string): Game => GAMES.find((game) => game.id === id)!;
const startOf = (game: Game, values: Values, seed: string): Start => ({
  seed,
  name: 'Bench',
  ...game.setup.resolve(values, setupContext(0)),
});
const wayOf = (command: string): string | undefined => /^move (\w+)$/.exec(command)?.[1];

/** A saved run that the bot has played for some steps, and a step to take to and fro from there. */
function pacing(name: string, id: string, values: Values, steps = 0): Trial {
  const game = gameOf(id);
  const home = homeAt(scratch());
  const session = begin({ games: GAMES, home }, game, startOf(game, values, 'pace'));
  const bot = game.bot();
  let { command } = session.run.ask(bot);
  while (session.run.step < steps || !wayOf(command)) {
    session.play(command);
    ({ command } = session.run.ask(bot));
  }
  session.close();
  const way = wayOf(command)!;
  return { name, subject: dungeon('resume', home.folder), keys: [KEY_OF[way]!, KEY_OF[BACK[way]!]!] };
}

/** A new game, and the bot's first keys in it. Where it would do what no one key does, they step back. */
function exploring(id: string, seed: string): Trial {
  const game = gameOf(id);
  const run = Run.begin(game, startOf(game, {}, seed));
  const bot = game.bot();
  const keys: string[] = [];
  let way = game.commands(run.view).list.map(wayOf).find(Boolean)!;
  while (keys.length < COLD.keys && run.outcome === 'playing') {
    const { command } = run.ask(bot);
    const isTaking = command.startsWith('take');
    if (!isTaking) way = wayOf(command) ?? BACK[way]!;
    keys.push(isTaking ? 'g' : KEY_OF[way]!);
    run.play(isTaking ? command : `move ${way}`);
  }
  return { name: id, subject: dungeon(`${id} --seed ${seed}`), keys };
}

const PEERS: Trial[] = [
  { name: 'bare Node', subject: BARE_NODE, keys: ['a'] },
  // Esc now and then gets a rival past any message that waits for a key. It is not timed.
  ...RIVALS.map(([name, subject]) => ({
    name,
    subject: { ...subject, home: scratch() },
    keys: ['\x1b', ...'hl'.repeat(5)],
  })),
];

type Times = Map<string, number[]>;

async function pressInTurn(times: Times, { name, keys }: Trial, running: Running, turn: number): Promise<void> {
  const key = keys[turn % keys.length]!;
  const ms = await running.press(key);
  if (!times.has(name)) times.set(name, []);
  if (ms !== undefined && key !== '\x1b') times.get(name)!.push(ms);
}

function keyFigures(warmth: string, times: Times): Figure[] {
  const ms = (name: string): number => median(times.get(name) ?? [Infinity]);
  return [...times].map(([name, samples]) => {
    const ratio = ms(name) / ms('bare Node');
    const figure = {
      measure: `Key to last byte, ${warmth}: ${name}`,
      value: `median ${ms(name).toFixed(2)} ms, ${ratio.toFixed(1)}x; 99th percentile ${percentile(samples, 0.99).toFixed(1)} ms`,
    };
    if (USUAL.includes(name))
      return { ...figure, target: ['3x, and ahead of Stone Soup', ratio <= 3 && ms(name) < ms('Stone Soup')] };
    const growth = ms(name) / ms('play');
    return name.startsWith('play')
      ? { ...figure, target: [`1.5x a usual one (${growth.toFixed(2)}x)`, growth <= 1.5] }
      : figure;
  });
}

/** Each program is launched afresh in turn, and runs alone. */
async function coldKeys(): Promise<Figure[]> {
  const times: Times = new Map();
  for (let launch = 0; launch < COLD.launches; launch++) {
    for (const trial of [...PEERS, ...USUAL.map((id) => exploring(id, `cold${launch}`))]) {
      const running = await Running.launch(trial.subject);
      for (let turn = 0; turn < COLD.keys; turn++) {
        await pause(COLD.gapMs);
        await pressInTurn(times, trial, running, turn);
      }
      await running.stop();
    }
  }
  return keyFigures('cold', times);
}

async function memoryOverALongRun(): Promise<Figure> {
  const { subject, keys } = pacing('', 'play', {});
  const running = await Running.launch(subject);
  const peaks: number[] = [];
  for (let step = 1; step <= 2 * LONG_RUN; step++) {
    await running.hurry(keys[(step - 1) % 2]!);
    if (step % (LONG_RUN / 2) === 0) peaks.push(running.peakMegabytes);
  }
  await running.stop();
  return {
    measure: 'Peak memory in play after 10, 20, 30 and 40 thousand keys',
    value: `${peaks.map((peak) => peak.toFixed(0)).join(', ')} MB`,
    target: ['flat (within 5%)', peaks[3]! <= peaks[0]! * 1.05],
  };
}

async function warmKeys(): Promise<Figure[]> {
  const huge = { rows: '500', cols: '500', interconnectivity: '12500', difficulty: '25000', luck: 'true' };
  const large = { rows: '200', cols: '200', treasure: '60', difficulty: '1000', luck: 'true' };
  const trials = [
    ...PEERS,
    ...USUAL.map((id) => pacing(id, id, {})),
    pacing('play 500x500', 'play', huge),
    pacing('play 200x200 at step 20,000', 'play', large, LONG_RUN),
  ];
  const programs = new Map<Trial, Running>();
  for (const trial of trials) programs.set(trial, await Running.launch(trial.subject));
  await pause(1000);
  // The programs take turns, so that a busy spell of the machine falls on all alike.
  const times: Times = new Map();
  for (let turn = 0; turn < KEYS; turn++) {
    for (const [trial, running] of programs) await pressInTurn(times, trial, running, turn);
  }
  // The collector tidies up for a few seconds after the last key.
  await pause(15_000);
  const busyBefore = new Map([...programs.values()].map((running) => [running, running.cpuMs]));
  await pause(10_000);

  const bareMegabytes = programs.get(PEERS[0]!)!.peakMegabytes;
  const figures = keyFigures('warm', times);
  for (const [{ name }, running] of programs) {
    const memory = running.peakMegabytes / bareMegabytes;
    const idle = running.cpuMs - busyBefore.get(running)!;
    const isUsual = USUAL.includes(name);
    figures.push({
      measure: `Peak memory: ${name}`,
      value: `${running.peakMegabytes.toFixed(0)} MB, ${memory.toFixed(2)}x`,
      target: isUsual ? ['1.6x', memory <= 1.6] : undefined,
    });
    if (isUsual)
      figures.push({ measure: `CPU in 10 s of waiting: ${name}`, value: `${idle} ms`, target: ['none', idle === 0] });
  }
  for (const running of programs.values()) await running.stop();
  return figures;
}

export const bench: Bench = async () => [...(await coldKeys()), ...(await warmKeys()), await memoryOverALongRun()];
