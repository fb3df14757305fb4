import type { Game } from '../engine/game.ts';

/** Every game by its command, in the order of the title screen. Each is loaded on demand, so that one starts sooner. */
export const GAME_LOADERS: ReadonlyMap<string, () => Promise<Game>> = new Map<string, () => Promise<Game>>([
  ['play', async () => (await import('./play/index.ts')).dungeonMaster],
  ['descent', async () => (await import('./descent/index.ts')).descent],
  ['crawl', async () => (await import('./crawl/index.ts')).crawl],
  ['legends', async () => (await import('./legends/index.ts')).legends],
  ['raid', async () => (await import('./raid/index.ts')).villageRaid],
  ['garden', async () => (await import('./garden/index.ts')).garden],
]);

export function loadGames(): Promise<Game[]> {
  return Promise.all([...GAME_LOADERS.values()].map((load) => load()));
}
