import type { Game } from '../engine/game.ts';
import { garden } from './garden/index.ts';
import { dungeonMaster } from './play/index.ts';
import { villageRaid } from './raid/index.ts';

/** Every game in the program, in the order of the title screen. */
export const GAMES: readonly Game[] = [dungeonMaster, villageRaid, garden];
