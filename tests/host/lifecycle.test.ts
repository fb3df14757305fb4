// Every order in which a player can use runs and saves, against a model of what should be stored.
import { existsSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import type { Game, Outcome } from '../../src/engine/game.ts';
import { loadGames } from '../../src/games/index.ts';
import type { Host } from '../../src/host/host.ts';
import { begin } from '../../src/host/launch.ts';
import { listRuns, savePath } from '../../src/host/library.ts';
import { resume, takeOver } from '../../src/host/resume.ts';
import { scoreTables } from '../../src/host/scores.ts';
import type { Session } from '../../src/host/session.ts';
import { randomBot } from '../../src/host/sim.ts';
import { readTape } from '../../src/recording/read.ts';
import { restore } from '../../src/recording/restore.ts';
import { verify } from '../../src/recording/verify.ts';
import { hostOf, scratch, startOf } from '../support/host.ts';
import { FUZZ } from '../support/monkey.ts';

interface Stored {
  /** The check value after each step, from step 0: it chains every command, event and roll. */
  checks: string[];
  outcome: Outcome;
  isScored: boolean;
  isSave?: boolean;
}

interface Model {
  files: Map<string, Stored>;
  /** The file being played. */
  open?: string;
}

interface Real {
  host: Host;
  game: Game;
  session?: Session;
}

/** Settings under which random play is soon over. */
const BRIEF: Record<string, Record<string, string>> = {
  legends: { heroes: '1', size: '4' },
  garden: { level: '8', lives: '1' },
};

function command(name: string, check: (model: Model) => unknown, run: (model: Model, real: Real) => void) {
  return { check: (model: Model) => Boolean(check(model)), run, toString: () => name } as fc.Command<Model, Real>;
}

const isPlaying = ({ open }: Model) => open !== undefined;
const pathsOf = ({ files }: Model, test: (stored: Stored) => unknown) =>
  [...files].filter(([, stored]) => test(stored)).map(([path]) => path);
const resumable = (model: Model) => pathsOf(model, ({ isSave, outcome }) => !isSave && outcome === 'playing');
const saves = (model: Model) => pathsOf(model, ({ isSave }) => isSave);
const nth = (paths: string[], index: number) => paths.at(-1 - (index % paths.length))!;

function leave(model: Model, real: Real): void {
  real.session?.close();
  model.open = real.session = undefined;
}

function sit(model: Model, real: Real, session: Session, checks: string[], isScored: boolean): void {
  expect([session.run.step, session.file.check]).toEqual([checks.length - 1, checks.at(-1)]);
  real.session = session;
  model.open = session.path;
  model.files.set(session.path, { checks: [...checks], outcome: 'playing', isScored });
}

function start(model: Model, real: Real): void {
  leave(model, real);
  const session = begin(real.host, real.game, startOf(real.game, BRIEF[real.game.id], `${model.files.size}`));
  sit(model, real, session, [session.file.check], true);
}

function playOn(model: Model, real: Real, steps: number): void {
  const { run, file } = real.session!;
  const stored = model.files.get(model.open!)!;
  const bot = randomBot(real.game, file.check);
  for (let step = 0; step < steps && run.outcome === 'playing'; step++) {
    expect(real.session!.play(run.ask(bot).command).ok).toBe(true);
    stored.checks.push(file.check);
  }
  stored.outcome = run.outcome;
  if (run.outcome !== 'playing') leave(model, real);
}

function save(model: Model, real: Real, name: string): void {
  real.session!.saveAs(name);
  const { checks, isScored } = model.files.get(model.open!)!;
  model.files.set(savePath(real.host.home, name), { checks: [...checks], outcome: 'playing', isScored, isSave: true });
}

/** A kill comes between two writes, and nothing is closed. */
function kill(model: Model, real: Real): void {
  if (!existsSync(model.open!)) model.files.delete(model.open!);
  model.open = real.session = undefined;
}

function goOn(model: Model, real: Real, path: string): void {
  const { checks, isScored, isSave } = model.files.get(path)!;
  leave(model, real);
  const session = resume(real.host, path);
  if (isSave) expect(session.path).not.toBe(path);
  else expect(session.path).toBe(path);
  sit(model, real, session, checks, isScored);
}

function takeOverAt(model: Model, real: Real, index: number, share: number): void {
  leave(model, real);
  const path = nth([...model.files.keys()], index);
  const { checks, outcome } = model.files.get(path)!;
  const asked = Math.round((checks.length - 1) * share);
  const step = outcome !== 'playing' ? Math.min(asked, checks.length - 2) : asked;
  sit(model, real, takeOver(real.host, readTape(path), asked), checks.slice(0, step + 1), false);
}

function commandsFor(game: Game) {
  const index = fc.nat(3);
  const saving = fc
    .constantFrom('a', 'b')
    .map((name) => command(`save ${name}`, isPlaying, (...both) => save(...both, name)));
  const loading = index.map((at) =>
    command(
      `load ${at}`,
      (model) => saves(model).length,
      (model, real) => goOn(model, real, nth(saves(model), at)),
    ),
  );
  const resuming = index.map((at) =>
    command(
      `resume ${at}`,
      (model) => resumable(model).length,
      (model, real) => goOn(model, real, nth(resumable(model), at)),
    ),
  );
  const playing = fc
    .integer({ min: 1, max: 12 })
    .map((steps) => command(`play ${steps}`, isPlaying, (...both) => playOn(...both, steps)));
  return [
    playing,
    playing,
    resuming,
    resuming,
    ...(game.namedSaves ? [saving, saving, loading] : []),
    fc.constant(command('quit', isPlaying, leave)),
    fc.constant(command('kill', isPlaying, kill)),
    fc.constant(command('delete the file', isPlaying, ({ open }) => rmSync(open!, { force: true }))),
    fc.constant(
      command(
        'finish',
        (model) => isPlaying(model) && !pathsOf(model, ({ outcome }) => outcome !== 'playing')[0],
        (...both) => playOn(...both, Infinity),
      ),
    ),
    fc.constant(command('new game', (model) => !isPlaying(model), start)),
    fc.tuple(index, fc.constantFrom(0, 0.5, 1)).map(([at, share]) =>
      command(
        `take over ${at} at ${share}`,
        ({ files }) => files.size,
        (...both) => takeOverAt(...both, at, share),
      ),
    ),
  ];
}

function expectAllStored({ files }: Model, { host, game }: Real): void {
  const listed = listRuns(host.home, (warning) => expect(warning).toBeUndefined());
  expect(listed.map(({ path, steps, outcome, damage }) => [path, steps, outcome, damage]).sort()).toEqual(
    [...files].map(([path, { checks, outcome }]) => [path, checks.length - 1, outcome, undefined]).sort(),
  );
  for (const [path, { checks }] of files) {
    const tape = readTape(path);
    const { run, check } = restore(game, tape, tape.last);
    expect([run.step, check]).toEqual([checks.length - 1, checks.at(-1)]);
    expect(verify(tape, game)[0]).toContain('every step matches');
  }
  const scored = scoreTables(host.home).flatMap(({ scores }) => scores.map(({ path }) => path));
  expect(scored.sort()).toEqual(
    pathsOf({ files }, ({ outcome, isScored }) => isScored && outcome !== 'playing').sort(),
  );
}

test.each((await loadGames()).map((game) => [game.id, game] as const))(
  'in %s, whatever was stored opens at its step, in any order of use',
  (_, game) => {
    const property = fc.property(fc.commands(commandsFor(game), { maxCommands: 30, size: 'max' }), (commands) => {
      const host = hostOf(game);
      host.home.samples = scratch();
      const [model, real]: [Model, Real] = [{ files: new Map() }, { host, game }];
      start(model, real);
      fc.modelRun(() => ({ model, real }), commands);
      leave(model, real);
      expectAllStored(model, real);
    });
    fc.assert(property, { seed: 11, numRuns: 8 * FUZZ });
  },
  60_000 * FUZZ,
);
