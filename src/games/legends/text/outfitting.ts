// What `outfit` did. A line for each errand would overrun the log.
import type { Line } from '../../../engine/scene.ts';
import { listed } from '../../../strings/prose.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { called } from '../rules/queries/naming.ts';
import type { View } from '../rules/view.ts';
import { tallied } from './describe.ts';
import { errandsText } from './wares.ts';

const VERBS = { bought: 'buy', sold: 'sell', equipped: 'equip', drank: 'use' } as const;

/** From the fullest account to the briefest. There are none unless the command was `outfit`. */
export function outfitTellings(events: readonly LegendsEvent[], view: View): Line[][] {
  const last = events.at(-1);
  if (last?.type !== 'outfitted') return [];
  const errands = events.flatMap((event) =>
    event.type === 'bought' || event.type === 'sold' || event.type === 'equipped' || event.type === 'drank'
      ? [{ hero: called(view, { name: event.hero }), verb: VERBS[event.type], item: event.item }]
      : [],
  );
  const heroes = [...new Set(errands.map(({ hero }) => hero))];
  const errandsOf = (name: string): typeof errands => errands.filter(({ hero }) => hero === name);
  const purchases = heroes.flatMap((hero) => {
    const items = errandsOf(hero).flatMap(({ verb, item }) => (verb === 'buy' ? [item] : []));
    return items.length > 0 ? [`${hero} buys ${listed(tallied(items))}.`] : [];
  });

  const bill = `${last.gold < 0 ? 'gains' : 'pays'} ${Math.abs(last.gold)} gold`;
  const total: Line[] = last.gold === 0 ? [] : [[`In all, the party ${bill}.`, 'treasure']];
  const tellings: Line[][] = [[...heroes.map((hero): Line => [errandsText(hero, errandsOf(hero)), 'item']), ...total]];
  if (purchases.length > 0) tellings.push([[[...purchases, ...total.map(([text]) => text)].join(' '), 'item']]);
  return [...tellings, [['The party is outfitted.', 'item'], ...total]];
}
