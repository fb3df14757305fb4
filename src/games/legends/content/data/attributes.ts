import { listed, quoted } from '../../../../strings/prose.ts';
import { ATTRIBUTES, type Attribute } from '../heroes.ts';
import { isAscii } from './catalogue.ts';
import { Misread } from './cells.ts';

const SPELLINGS: Readonly<Record<Attribute, readonly string[]>> = {
  health: ['health', 'hp', 'healing', 'heal', 'life'],
  mana: ['mana', 'mp', 'magic'],
  strength: ['strength', 'str'],
  agility: ['agility', 'agi'],
  dexterity: ['dexterity', 'dex'],
  defense: ['defense', 'defence', 'def'],
};

function termsOf(text: string): string[] {
  const lower = text.normalize('NFKC').toLowerCase();
  return lower.match(isAscii(lower) ? /[a-z\d]+/g : /[\p{L}\p{N}]+/gu) ?? [];
}

const attributeCalled = (term: string): Attribute | undefined =>
  ATTRIBUTES.find((attribute) => SPELLINGS[attribute].includes(term));

const among = (terms: string[]): Attribute[] => [...new Set(terms.flatMap((term) => attributeCalled(term) ?? []))];

/** A capital after a small letter begins a word, as in ManaBrew. */
export function attributesNamedIn(name: string): Attribute[] {
  return among(termsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')));
}

/** `All` alone is every attribute, and before a list it only introduces the list. */
export function readAttributes(cell: string): Attribute[] {
  const terms = termsOf(cell);
  const stranger = terms.find((term) => !['all', 'and'].includes(term) && !attributeCalled(term));
  if (stranger !== undefined)
    throw new Misread(`${quoted(stranger)} is not an attribute. Use ${listed([...ATTRIBUTES, 'all'], 'or')}`);
  const attributes = among(terms);
  return attributes.length === 0 && terms.includes('all') ? [...ATTRIBUTES] : attributes;
}
