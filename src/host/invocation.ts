import { UsageFault } from '../engine/faults.ts';
import type { Game, Start } from '../engine/game.ts';
import { shellWord } from '../files/shell.ts';

export const DEFAULT_NAME = 'Wanderer';
export const LONGEST_TEXT = 200;

/** Five letters that can be said aloud, and two digits. */
export function freshSeed(): string {
  const from = (letters: string): string => letters[Math.floor(Math.random() * letters.length)]!;
  const [consonants, vowels, digits] = ['bdfghklmnprstvz', 'aeiou', '23456789'];
  return [consonants, vowels, consonants, vowels, consonants, digits, digits].map(from).join('');
}

/** Checks a name or a seed, which may be any text that is neither empty nor endless. */
export function checkText(field: string, text: string): string {
  if (text.trim() === '') throw new UsageFault(`The ${field} cannot be empty.`, field);
  if (text.length > LONGEST_TEXT)
    throw new UsageFault(`The ${field} can be at most ${LONGEST_TEXT} characters.`, field);
  return text;
}

/** The command that plays the same game again. */
export function againCommand(game: Game, { options, seed }: Pick<Start, 'options' | 'seed'>): string {
  const flags = (): string[] =>
    Object.entries(game.setup.values(options)).flatMap(([id, value]) => {
      const isToggle = game.setup.fields.some((field) => field.id === id && field.kind === 'toggle');
      if (value === undefined || (isToggle && value !== 'true')) return [];
      return isToggle ? [`--${id}`] : [`--${id}`, value];
    });
  const words = ['dungeon', game.id, ...(game.setup.args?.(options) ?? flags()), '--seed', seed];
  return words.map((word) => shellWord(word)).join(' ');
}
