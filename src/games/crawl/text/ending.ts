import type { Ending } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import { BOONS } from '../content/boons.ts';
import { BREEDS, BREED_IDS, type BreedId } from '../content/breeds.ts';
import { ITEMS } from '../content/items.ts';
import { RANKS } from '../content/ranks.ts';
import { THEMES } from '../content/themes.ts';
import { blowOf } from '../rules/queries/combat.ts';
import { armourOf, wornBy } from '../rules/queries/gear.ts';
import { isCheat, killsIn } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';
import { causeName, heroAndRank, heroName, howOften, inventoryLines } from './describe.ts';
import { LORE, isGuardianId } from './guardians.ts';
import { knownMap } from './map.ts';

/** Rows of the map above and below the hero in the report. */
const MAP_REACH = 8;

const placeOf = ({ depth, theme }: View): string => `depth ${depth}, ${THEMES[theme].name}`;

function heroOf({ hero, rank }: View): string {
  return `${heroName(hero)}${rank > 1 ? `, at rank ${rank},` : ''}`;
}

/** The mightiest first. */
function breedsSlain({ kills }: View): BreedId[] {
  return BREED_IDS.filter((id) => kills[id]).sort((a, b) => BREEDS[b].health - BREEDS[a].health);
}

/** What became of the hero, where a guardian had a part in it. */
function epilogue({ killer, kills, theme }: View): string | undefined {
  if (killer) return isGuardianId(killer) ? LORE[killer].epitaph : undefined;
  const { guardian } = THEMES[theme];
  return guardian && LORE[guardian][kills[guardian] ? 'triumph' : 'theft'];
}

/** What to take into the next run. */
function lessonOf({ hero, killer, rank, bell }: View): Line[] {
  if (killer) {
    const spare = hero.pack.filter(({ item }) => ITEMS[item].effects ?? ITEMS[item].splash);
    const unused = sumOf(spare, (stack) => stack.count);
    if (unused > 0) return [[`Your pack still held ${count(unused, 'thing')} to use or throw.`, 'warn']];
    return bell.tolls > 0 ? [[`The bell had tolled ${howOften(bell.tolls)}.`, 'warn']] : [];
  }
  if (isCheat(hero.name)) return [];
  const next = RANKS[rank];
  if (!next) return [['There is no harder rank. The deep has nothing more to ask of you.', 'accent']];
  return [[`A scored win opens rank ${rank + 1}, ${next.name}: ${next.about}.`, 'accent']];
}

function storyOf(view: View): Line[] {
  const { hero, killer, turn } = view;
  const slain = breedsSlain(view);
  const guardians = slain.filter(isGuardianId).map(causeName);
  const mightiest = slain[0] ? `, the mightiest ${causeName(slain[0])}` : '';
  const gear = listed(wornBy(hero).map((item) => ITEMS[item].name)) || 'bare hands';
  const boons = listed(hero.boons.map((boon) => BOONS[boon].name));
  const fate = epilogue(view);
  const story: (Line | undefined)[] = [
    fate ? [fate, killer ? 'danger' : 'treasure'] : undefined,
    [`${heroOf(view)} ${killer ? 'fell' : 'won'} on ${placeOf(view)}, after ${count(turn, 'turn')}.`],
    [`Kills: ${killsIn(view)}${guardians.length > 0 ? `, among them ${listed(guardians)}` : mightiest}.`],
    [`Gear: ${gear}.${boons && ` Boons: ${boons}.`}`, 'ally'],
  ];
  return [...story.filter((line) => line !== undefined), ...lessonOf(view)];
}

function accountOf(view: View): string[] {
  const { chart, hero, kills, killer, turn } = view;
  const deed = killer ? `Killed by ${causeName(killer)}` : 'Seized the Sunken Crown';
  const fate = epilogue(view);
  return [
    heroAndRank(view),
    `${deed} on ${placeOf(view)}, after ${count(turn, 'turn')}.`,
    ...(fate ? [fate] : []),
    `Health ${hero.health}/${hero.fullHealth}, blow ${blowOf(chart, hero)}, armour ${armourOf(hero)}.`,
    '',
    ...inventoryLines(view),
    '',
    `Kills: ${killsIn(view)}`,
    ...breedsSlain(view).map((id) => `${String(kills[id]).padStart(4)} x ${BREEDS[id].name}`),
    '',
    ...knownMap(view, MAP_REACH),
  ];
}

export function ending(view: View): Ending {
  const headline = view.killer ? `Killed by ${causeName(view.killer)}.` : 'The Sunken Crown is yours!';
  return { headline, story: storyOf(view), report: accountOf(view) };
}
