import { slug } from '../../content/data/catalogue.ts';
import type { View } from '../view.ts';

/** What some text may mean: the thing with that id, else the one at that number, else all with a word that starts so. */
export function resembling<T extends { id: string }>(text: string, things: readonly T[]): T[] {
  const wanted = slug(text);
  const exact = things.find(({ id }) => id === text || id === wanted);
  if (exact) return [exact];
  const isNoName = wanted === '' || /^[-+.\d]*$/.test(text);
  if (isNoName) return things.filter((_, at) => `${at + 1}` === text);
  const starting = things.filter(({ id }) => id.startsWith(wanted));
  return starting.length > 0 ? starting : things.filter(({ id }) => id.includes(`-${wanted}`));
}

/** Such as Sir or The. */
const LONGEST_TITLE = 3;

const firstWordOf = (name: string): string => name.split(/[ ,]/)[0]!;

/** What a hero is called where room is short: the first word, unless a comrade shares it or it is only a title. */
export function called({ party }: View, { name }: { name: string }): string {
  const first = firstWordOf(name);
  if (first.length <= LONGEST_TITLE) return name;
  const bearers = party.filter((hero) => firstWordOf(hero.name) === first);
  return bearers.length > 1 ? name : first;
}
