import type { Ending } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { count, printable } from '../../../strings/prose.ts';
import { BREEDS, BREED_IDS } from '../content/breeds.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS } from '../content/items.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { inventoryLines } from './describe.ts';
import { knownMap } from './map.ts';
import { causeName } from './narration.ts';

export function ending(view: View): Ending {
  const { hero, depth, kills, killer, turn } = view;
  const place = `depth ${depth}, ${DEPTHS[depth - 1]!.name}`;
  const fate = killer ? `Killed by ${causeName(killer)} on ${place}` : `Seized the Sunken Crown on ${place}`;
  const slain = BREED_IDS.filter((id) => kills[id]).sort((a, b) => BREEDS[b].health - BREEDS[a].health);
  const total = sumOf(slain, (id) => kills[id]!);
  const mightiest = slain[0] ? `, the mightiest ${causeName(slain[0])}` : '';
  const [gear = ''] = inventoryLines(view);
  const unused = hero.pack.filter(({ item }) => ITEMS[item].effects).length;
  return {
    headline: killer ? `Killed by ${causeName(killer)}.` : 'The Sunken Crown is yours!',
    story: [
      [`${killer ? 'Fell' : 'Won'} on ${place}, after ${count(turn, 'turn')}.`],
      [`Kills: ${total}${mightiest}.`],
      [gear, 'ally'],
      ...(killer && unused > 0
        ? [[`Your pack still held ${count(unused, 'thing')} to eat, drink or read.`, 'warn'] as Ending['story'][0]]
        : []),
    ],
    report: [
      printable(hero.name),
      `${fate}, after ${count(turn, 'turn')}.`,
      `Health ${hero.health}/${hero.fullHealth}, blow ${blowOf(view.chart, hero)}, armour ${armourOf(hero)}.`,
      '',
      ...inventoryLines(view),
      '',
      `Kills: ${total}`,
      ...slain.map((id) => `${String(kills[id]).padStart(4)} x ${BREEDS[id].name}`),
      '',
      ...knownMap(view, 8),
    ],
  };
}
