// A step's check value chains what the rules did to every step before it.
import type { Dice } from '../engine/dice.ts';
import type { GameEvent, GameState, Start } from '../engine/game.ts';
import type { ScenePatch } from '../engine/scene.ts';
import { checksum } from '../strings/checksum.ts';

export function firstCheck(game: string, { seed, options }: Start, { dice }: GameState): string {
  return checksum(JSON.stringify([game, seed, options, dice]));
}

export interface Checked {
  command: string;
  events: readonly GameEvent[];
  dice: Dice;
  /** As the file holds it, and never as this version would draw it. */
  scene: ScenePatch;
}

/** Format 1 also takes in the scene. Given the stored one, its checks too depend on nothing but the rules. */
export function nextCheck(format: number, before: string, { command, events, dice, scene }: Checked): string {
  const covered = [before, command, events, dice];
  return checksum(JSON.stringify(format === 1 ? [...covered, scene] : covered));
}
