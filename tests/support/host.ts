import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game, Start } from '../../src/engine/game.ts';
import type { Run, Step } from '../../src/engine/run.ts';
import { restoreSnapshot } from '../../src/engine/saves.ts';
import type { Values } from '../../src/engine/setup.ts';
import { homeAt } from '../../src/host/home.ts';
import type { Host } from '../../src/host/host.ts';
import { begin, type Launch } from '../../src/host/launch.ts';
import type { Session } from '../../src/host/session.ts';
import { setupContext } from '../../src/host/setup-context.ts';

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that is removed when the test file ends. */
export function scratch(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'dungeon-')));
  return folders.at(-1)!;
}

export function hostOf(...games: Game<any, any, any, any>[]): Host {
  return { games, home: homeAt(scratch()) };
}

export function startOf<Options>(game: Game<Options, any, any, any>, values: Values = {}, seed = '1'): Start<Options> {
  return { seed, name: 'Tester', ...game.setup.resolve(values, setupContext(Infinity)) };
}

/** A session that has played these commands and is still open. */
export function sessionAfter(
  host: Host,
  commands: string[],
  { seed = '1', ...launch }: Launch & { seed?: string } = {},
): Session {
  const game = host.games[0]!;
  const session = begin(host, game, startOf(game, {}, seed), launch);
  for (const command of commands) expect(session.play(command)).toMatchObject({ ok: true });
  return session;
}

export const times = (count: number, ...commands: string[]): string[] =>
  Array.from({ length: count }, () => commands).flat();

/** A state as it comes back from a run file. */
export function restored<State>(game: Game<any, any, any, any>, state: State, revision = game.revision): State {
  return restoreSnapshot<State>(game.saves, { state: JSON.parse(JSON.stringify(state)) }, revision).state;
}

/** Tells of each step that a run takes from now on. */
export function onStep(run: Run, listener: (step: Step) => unknown): void {
  const play = run.play.bind(run);
  run.play = (command) => {
    const step = play(command);
    if (step.ok) listener(step);
    return step;
  };
}
