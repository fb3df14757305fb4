import { slug } from '../../content/data/catalogue.ts';
import type { View } from '../view.ts';

/** What some text may mean: the thing with that id, else the one at that number, else all with a word that starts so. */
export function resembling<T extends { id: string }>(text: string, things: readonly T[]): T[] {
  const wanted = slug(text);
  const exact = things.find(({ id }) => id === text || id === wanted);
  if (exact) return [exact];
  if (/^[-+.\d]*$/.test(text) || wanted === '') return things.filter((_, at) => `${at + 1}` === text);
  const starting = things.filter(({ id }) => id.startsWith(wanted));
  return starting.length > 0 ? starting : things.filter(({ id }) => id.includes(`-${wanted}`));
}

/** What a hero is called where room is short: the first word, unless a comrade shares it or it is only a title. */
export function shortName({ name }: { name: string }, party: readonly { name: string }[]): string {
  const firstOf = (whole: string): string => whole.split(/[ ,]/)[0]!;
  const first = firstOf(name);
  const isOwn = party.filter((other) => firstOf(other.name) === first).length < 2;
  return isOwn && first.length > 3 ? first : name;
}

export const called = (view: View, hero: { name: string }): string => shortName(hero, view.party);
