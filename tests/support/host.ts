import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game, Start } from '../../src/engine/game.ts';
import type { Values } from '../../src/engine/setup.ts';
import { homeAt } from '../../src/host/home.ts';
import type { Host } from '../../src/host/host.ts';
import { worldFor } from '../../src/host/world.ts';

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
  return { seed, name: 'Tester', ...game.setup.resolve(values, worldFor(Infinity)) };
}
