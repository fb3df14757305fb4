import { median, percentile, type Bench, type Figure } from '../figures.ts';
import { Running, pause } from '../pty.ts';
import { GAMES, gameOf } from '../runs.ts';
import { PEERS, exploring, pacing, type Trial } from '../trials.ts';

const KEYS = 300;
const LONG_RUN = 20_000;
/** The first keys of a launch come at a person's pace, which is too slow for V8 to warm up. */
const COLD = { launches: 11, keys: 16, gapMs: 250 };
const USUAL = GAMES.map(({ id }) => id);

type Times = Map<string, number[]>;

async function pressInTurn(
  times: Times,
  { name, keys, hasClock }: Trial,
  running: Running,
  turn: number,
): Promise<void> {
  const key = keys[turn % keys.length]!;
  const ms = await (hasClock ? running.nextFrame(key) : running.press(key));
  // The next program should not have to share the machine with what follows this frame.
  if (hasClock) await pause(10);
  if (!times.has(name)) times.set(name, []);
  if (ms !== undefined && key !== '\x1b') times.get(name)!.push(ms);
}

function keyFigures(warmth: string, times: Times, pressed: number): Figure[] {
  const ms = (name: string): number => median(times.get(name) ?? [Infinity]);
  return [...times].map(([name, samples]) => {
    const ratio = ms(name) / ms('bare Node');
    const figure = {
      measure: `Key to last byte, ${warmth}: ${name}`,
      value: `median ${ms(name).toFixed(2)} ms, ${ratio.toFixed(1)}x; 99th percentile ${percentile(samples, 0.99).toFixed(1)} ms; ${samples.length} of ${pressed} keys timed`,
    };
    if (USUAL.includes(name))
      return { ...figure, target: ['3x, and ahead of Stone Soup', ratio <= 3 && ms(name) < ms('Stone Soup')] };
    const growth = ms(name) / ms('play');
    return name.startsWith('play')
      ? { ...figure, target: [`1.5x a usual one (${growth.toFixed(2)}x)`, growth <= 1.5] }
      : figure;
  });
}

async function launchAll(trials: Trial[]): Promise<Map<Trial, Running>> {
  const programs = new Map<Trial, Running>();
  for (const trial of trials) programs.set(trial, await Running.launch(trial.subject));
  return programs;
}

/** Each program is launched afresh, and gets its keys while the others wait for theirs. */
async function coldKeys(): Promise<Figure[]> {
  const times: Times = new Map();
  for (let launch = 0; launch < COLD.launches; launch++) {
    const programs = await launchAll([...PEERS, ...GAMES.map((game) => exploring(game, `cold${launch}`, COLD.keys))]);
    await pause(COLD.gapMs);
    for (let turn = 0; turn < COLD.keys; turn++) {
      for (const [trial, running] of programs)
        await Promise.all([pressInTurn(times, trial, running, turn), pause(COLD.gapMs / programs.size)]);
    }
    for (const running of programs.values()) await running.stop();
  }
  return keyFigures('cold', times, COLD.launches * COLD.keys);
}

async function memoryOverALongRun(): Promise<Figure> {
  const { subject, keys } = pacing(gameOf('play'), KEYS);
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
    ...GAMES.map((game) => pacing(game, KEYS)),
    pacing(gameOf('play'), KEYS, { name: 'play 500x500', values: huge }),
    pacing(gameOf('play'), KEYS, { name: 'play 200x200 at step 20,000', values: large, from: LONG_RUN }),
  ];
  const programs = await launchAll(trials);
  await pause(1000);
  // The programs take turns, so that a busy spell of the machine falls on all alike.
  const times: Times = new Map();
  for (let turn = 0; turn < KEYS; turn++) {
    for (const [trial, running] of programs) await pressInTurn(times, trial, running, turn);
  }
  for (const [{ hasClock }, running] of programs) if (hasClock) await running.press('p');
  // The collector tidies up for a few seconds after the last key.
  await pause(15_000);
  const busyBefore = new Map([...programs.values()].map((running) => [running, running.cpuMs]));
  await pause(10_000);

  const bareMegabytes = programs.get(PEERS[0]!)!.peakMegabytes;
  const figures = keyFigures('warm', times, KEYS);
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
