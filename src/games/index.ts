import type { Game } from '../engine/game.ts';
import { crawl } from './crawl/index.ts';
import { garden } from './garden/index.ts';
import { legends } from './legends/index.ts';
import { dungeonMaster } from './play/index.ts';
import { villageRaid } from './raid/index.ts';

/** Every game in the program, in the order of the title screen. */
export const GAMES: readonly Game[] = [dungeonMaster, crawl, legends, villageRaid, garden];
