// The runs that the program's parts of the benchmark start from.
import type { Game, Start } from '../../src/engine/game.ts';
import type { Values } from '../../src/engine/setup.ts';
import { loadGames } from '../../src/games/index.ts';
import { homeAt } from '../../src/host/home.ts';
import { begin } from '../../src/host/launch.ts';
import type { Session } from '../../src/host/session.ts';
import { setupContext } from '../../src/host/setup-context.ts';
import { scratch } from './pty.ts';

export const GAMES = await loadGames();

export const gameOf = (id: string): Game => GAMES.find((game) => game.id === id)!;

/** A game that asks a question first is given its answer, so that it starts in play. */
const ANSWERS: Record<string, Values> = { raid: { hero: 'king' }, legends: { heroes: '3' } };

export function commandOf({ id }: Game): string {
  return [id, ...Object.entries(ANSWERS[id] ?? {}).map(([name, value]) => `--${name} ${value}`)].join(' ');
}

export function startOf(game: Game, seed: string, values = ANSWERS[game.id] ?? {}): Start {
  return { seed, name: 'Bench', ...game.setup.resolve(values, setupContext(0)) };
}

/** A new run, recorded in a data folder of its own. */
export function recorded(game: Game, start: Start): { session: Session; folder: string } {
  const home = homeAt(scratch());
  return { session: begin({ games: GAMES, home }, game, start), folder: home.folder };
}
