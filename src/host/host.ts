import { UsageFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import { listed, quoted } from '../strings/prose.ts';
import type { Home } from './home.ts';

/** What every front end is handed: the games that exist, and where things are kept. */
export interface Host {
  games: readonly Game[];
  home: Home;
}

export function findGame(host: Host, id: string): Game | undefined {
  return host.games.find((game) => game.id === id);
}

export function gameNamed(host: Host, id: string): Game {
  const game = findGame(host, id);
  if (game) return game;
  const ids = host.games.map((one) => one.id);
  throw new UsageFault(`There is no game ${quoted(id)}. Choose ${listed(ids, 'or')}.`);
}
