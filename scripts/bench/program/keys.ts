import type { Game } from '../../../src/engine/game.ts';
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
const KEY_OF: Record<string, string> = { north: 'w', east: 'd', south: 's', west: 'a' };
const BACK: Record<string, string> = { w: 's', s: 'w', a: 'd', d: 'a' };

interface Trial {
  name: string;
  subject: Subject;
  /** Pressed in turn, for ever. */
  keys: string[];
}

/** A saved run that the bot has played for some steps, and a step to take to and fro from there. */
function pacing(name: string, id: string, values: Values, steps = 0): Trial[] {
  const game: Game | undefined = GAMES.find((one) => one.id === id);
  if (!game) return [];
  const home = homeAt(scratch());
  const session = begin({ games: GAMES, home }, game, {
    seed: 'pace',
    name: 'Bench',
    ...game.setup.resolve(values, setupContext(0)),
  });
  const bot = game.bot();
  let { command } = session.run.ask(bot);
  while (session.run.step < steps || !command.startsWith('move')) {
    session.play(command);
    ({ command } = session.run.ask(bot));
  }
  session.close();
  const key = KEY_OF[command.split(' ')[1]!]!;
  return [{ name, subject: dungeon('resume', home.folder), keys: [key, BACK[key]!] }];
}

const EASY = { preset: 'easy' };

async function memoryOverALongRun(): Promise<Figure> {
  const [{ subject, keys }] = pacing('', 'play', EASY) as [Trial];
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

export const bench: Bench = async () => {
  const huge = { rows: '500', cols: '500', interconnectivity: '12500', difficulty: '25000', luck: 'true' };
  const trials: Trial[] = [
    { name: 'bare Node', subject: BARE_NODE, keys: ['a'] },
    // Esc now and then gets a rival past any message that waits for a key.
    ...RIVALS.map(([name, subject]) => ({ name, subject, keys: ['\x1b', ...'hl'.repeat(5)] })),
    ...pacing('play 5x6', 'play', EASY),
    ...pacing('crawl', 'crawl', {}),
    ...pacing('play 500x500', 'play', huge),
    ...pacing(
      'play at step 20,000',
      'play',
      { rows: '200', cols: '200', treasure: '60', difficulty: '1000', luck: 'true' },
      LONG_RUN,
    ),
  ];
  const results = [];
  for (const trial of trials)
    results.push({ ...trial, running: await Running.launch(trial.subject), times: [] as number[] });
  await pause(1000);
  // The programs take turns, so that a busy spell of the machine falls on all alike.
  for (let key = 0; key < KEYS; key++) {
    for (const { running, keys, times } of results)
      times.push(...[(await running.press(keys[key % keys.length]!)) ?? []].flat());
  }
  // The collector tidies up for a few seconds after the last key.
  await pause(15_000);
  const before = results.map(({ running }) => running.cpuMs);
  await pause(10_000);

  const [bare, small] = ['bare Node', 'play 5x6'].map((name) => results.find((result) => result.name === name)!);
  const figures = results.flatMap(({ name, running, times }, at): Figure[] => {
    const isUsual = name === 'play 5x6' || name === 'crawl';
    const isLarge = !isUsual && name.startsWith('play');
    const [ratio, growth] = [bare!, small!].map((other) => median(times) / median(other.times)) as [number, number];
    const memory = running.peakMegabytes / bare!.running.peakMegabytes;
    const idle = running.cpuMs - before[at]!;
    return [
      {
        measure: `Key to last byte: ${name}`,
        value: `median ${median(times).toFixed(2)} ms, ${ratio.toFixed(1)}x; 99th percentile ${percentile(times, 0.99).toFixed(1)} ms`,
        target: isUsual
          ? ['4x', ratio <= 4]
          : isLarge
            ? [`1.5x a 5x6 (${growth.toFixed(2)}x)`, growth <= 1.5]
            : undefined,
      },
      {
        measure: `Peak memory: ${name}`,
        value: `${running.peakMegabytes.toFixed(0)} MB, ${memory.toFixed(2)}x`,
        target: isUsual ? ['2x', memory <= 2] : undefined,
      },
      ...(isUsual
        ? [
            {
              measure: `CPU in 10 s of waiting: ${name}`,
              value: `${idle} ms`,
              target: ['none', idle === 0],
            } satisfies Figure,
          ]
        : []),
    ];
  });
  for (const { running } of results) await running.stop();
  return [
    ...figures.sort((a, b) => a.measure.slice(0, 3).localeCompare(b.measure.slice(0, 3))),
    await memoryOverALongRun(),
  ];
};
