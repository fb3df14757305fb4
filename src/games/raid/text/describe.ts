import { count, minutes } from '../../../strings/prose.ts';
import { LEVELS } from '../content/levels.ts';
import type { Tally, View } from '../rules/view.ts';

/** The letter of everything that has one. */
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
export const starsOf = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);

export const villageName = ({ level }: View): string => LEVELS[level - 1]!.name;

export function accountOf({ buildings, walls, seconds, survivors, stars, score }: Tally, index: number): string {
  const deeds = `${count(buildings, 'building')} and ${count(walls, 'wall')} in ${minutes(seconds)}`;
  return `${LEVELS[index]!.name}: ${deeds}, ${count(survivors, 'survivor')}, ${count(stars, 'star')}, ${score} points.`;
}
