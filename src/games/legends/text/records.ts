import type { Records } from '../../../engine/records.ts';
import type { Options, View } from '../rules/view.ts';
import { victorOf } from './ending.ts';

/** A blow that felled a hero, as the first release told it: a name in capitals, a deed, and then the faint. */
const FELLING = /^(\p{Lu}\S*(?: \p{Lu}\S*)*) \p{Ll}.* for \d+.*\n.* faints!$/gmu;

export const records: Records<Options, View> = {
  deathOf: (told, view) => (view ? victorOf(view)?.name : [...told.matchAll(FELLING)].at(-1)?.[1]),
};
