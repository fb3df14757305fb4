import type { Point } from '../../../grid/directions.ts';
import { count, listed, minutes } from '../../../strings/prose.ts';
import { LEVELS } from '../content/levels.ts';
import { MOST_STARS } from '../content/score.ts';
import { levelOf } from '../rules/queries/village.ts';
import type { Tally, View } from '../rules/view.ts';

/** Shared by the screen and the ASCII map. */
export const LETTERS = {
  king: 'K',
  queen: 'Q',
  barbarian: 'B',
  archer: 'A',
  balloon: 'O',
  cannon: 'C',
  tower: 'W',
  hut: 'H',
} as const;

export const starRow = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);

export const villageName = (view: View): string => levelOf(view).name;

export function accountOf({ buildings, walls, seconds, survivors, stars, score }: Tally, index: number): string {
  const deeds = `${count(buildings, 'building')} and ${count(walls, 'wall')} in ${minutes(seconds)}`;
  return `${LEVELS[index]!.name}: ${deeds}, ${count(survivors, 'survivor')}, ${count(stars, 'star')}, ${score} points.`;
}

export const placeOf = ({ x, y }: Point): string => `row ${y}, column ${x}`;

/** "2 walls and 1 hut" */
export function census(names: readonly string[]): string {
  const amountOf = (name: string): number => names.filter((one) => one === name).length;
  return listed([...new Set(names)].map((name) => count(amountOf(name), name)));
}

export const levelTitle = (view: View): string => `${villageName(view)}, level ${view.level} of ${LEVELS.length}`;
