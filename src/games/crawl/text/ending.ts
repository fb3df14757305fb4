import type { Ending } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, printable } from '../../../strings/prose.ts';
import { BREEDS, BREED_IDS, type BreedId } from '../content/breeds.ts';
import { THEMES } from '../content/themes.ts';
import { ITEMS } from '../content/items.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { causeName, inventoryLines } from './describe.ts';
import { knownMap } from './map.ts';

/** Rows of the map above and below the hero in the report. */
const MAP_REACH = 8;

const placeOf = ({ depth, theme }: View): string => `depth ${depth}, ${THEMES[theme].name}`;
const totalKills = ({ kills }: View): number => sumOf(BREED_IDS, (id) => kills[id] ?? 0);

/** The mightiest first. */
function breedsSlain({ kills }: View): BreedId[] {
  return BREED_IDS.filter((id) => kills[id]).sort((a, b) => BREEDS[b].health - BREEDS[a].health);
}

function storyOf(view: View): Line[] {
  const { hero, killer, turn } = view;
  const [mightiest] = breedsSlain(view);
  const boast = mightiest ? `, the mightiest ${causeName(mightiest)}` : '';
  const [gear = ''] = inventoryLines(view);
  const story: Line[] = [
    [`${killer ? 'Fell' : 'Won'} on ${placeOf(view)}, after ${count(turn, 'turn')}.`],
    [`Kills: ${totalKills(view)}${boast}.`],
    [gear, 'ally'],
  ];
  const unused = hero.pack.filter(({ item }) => ITEMS[item].effects).length;
  if (killer && unused > 0)
    story.push([`Your pack still held ${count(unused, 'thing')} to eat, drink or read.`, 'warn']);
  return story;
}

function accountOf(view: View): string[] {
  const { chart, hero, kills, killer, turn } = view;
  const fate = killer ? `Killed by ${causeName(killer)}` : 'Seized the Sunken Crown';
  return [
    printable(hero.name),
    `${fate} on ${placeOf(view)}, after ${count(turn, 'turn')}.`,
    `Health ${hero.health}/${hero.fullHealth}, blow ${blowOf(chart, hero)}, armour ${armourOf(hero)}.`,
    '',
    ...inventoryLines(view),
    '',
    `Kills: ${totalKills(view)}`,
    ...breedsSlain(view).map((id) => `${String(kills[id]).padStart(4)} x ${BREEDS[id].name}`),
    '',
    ...knownMap(view, MAP_REACH),
  ];
}

export function ending(view: View): Ending {
  const headline = view.killer ? `Killed by ${causeName(view.killer)}.` : 'The Sunken Crown is yours!';
  return { headline, story: storyOf(view), report: accountOf(view) };
}
