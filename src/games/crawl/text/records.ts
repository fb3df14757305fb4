import type { Records } from '../../../engine/records.ts';
import { RANKS } from '../content/ranks.ts';
import type { Options, View } from '../rules/view.ts';
import { causeName } from './describe.ts';

export const records: Records<Options, View> = {
  rankOf: ({ rank }) => ({ height: rank, name: `${rank}, ${RANKS[rank - 1]!.name}` }),
  deathOf: (told, view) => (view?.killer ? causeName(view.killer) : /You are killed by (.+)\./.exec(told)?.[1]),
};
