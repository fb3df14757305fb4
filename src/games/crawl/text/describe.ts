// What things are called, and what they are and do, in words.
import type { Line } from '../../../engine/scene.ts';
import { article, capital, count, listed, printable } from '../../../strings/prose.ts';
import { BOONS, type BoonId } from '../content/boons.ts';
import { BREEDS, type BreedId } from '../content/breeds.ts';
import { CONDITION_IDS, type ConditionId } from '../content/conditions.ts';
import { GIFTS } from '../content/elites.ts';
import { ITEMS, KINDS, slotOf, type ItemId } from '../content/items.ts';
import { KITS } from '../content/kits.ts';
import { RANKS } from '../content/ranks.ts';
import { TERRAINS, terrainAt, type TerrainId } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt, isAiming, isGuardian, isLaden, isUnaware } from '../rules/queries/foes.ts';
import { forecast, riposteOf } from '../rules/queries/forecast.ts';
import { isCarried, toolsOf, wornBy } from '../rules/queries/gear.ts';
import type { Cause, Exit, Hero, Monster, Stack, View } from '../rules/view.ts';
import { accountOf } from './habits.ts';
import { gearChange } from './perks.ts';

export { gearChange };

/** A guardian goes by its own name, even with an elite's gift. */
function eliteName(monster: Monster): string | undefined {
  const { elite } = monster;
  return elite && !isGuardian(monster) ? `${elite.name} ${GIFTS[elite.gift].epithet}` : undefined;
}

/** "ogre", or "Grisk the Swift" */
export const nameOf = (monster: Monster): string => eliteName(monster) ?? BREEDS[monster.breed].name;

/** "the ogre", or "Grisk the Swift" */
export const theName = (monster: Monster): string => eliteName(monster) ?? `the ${nameOf(monster)}`;

/** "an ogre", "the Gaoler" or "Grisk the Swift" */
export const oneOf = (monster: Monster): string => eliteName(monster) ?? causeName(monster.breed);

/** For a first meeting: "an ogre", or "Grisk the Swift (an ogre)". */
export function introduced(monster: Monster): string {
  return eliteName(monster) ? `${oneOf(monster)} (${causeName(monster.breed)})` : oneOf(monster);
}

/** "Wren the Tinker". A hero with no name of their own has a kit's, and "Wanderer the Tinker" would read badly. */
export function heroName({ name, kit }: Hero): string {
  return `${name === KITS.wanderer.name ? 'The' : `${printable(name)} the`} ${KITS[kit].name}`;
}

export function conditionsOf({ conditions }: Hero | Monster): string[] {
  return CONDITION_IDS.flatMap((id) => (conditions[id] ? `${id} ${conditions[id]}` : []));
}

function moodOf(foe: Monster): string {
  if (isAiming(foe)) return 'about to attack';
  if (foe.asleep) return 'asleep';
  if (isUnaware(foe)) return 'unaware';
  return isLaden(foe) ? `fleeing with your ${ITEMS[foe.loot!].name}` : 'alert';
}

/** "Wren the Tinker, rank 2 (Marked)" */
export const heroAndRank = ({ hero, rank }: View): string =>
  `${heroName(hero)}, rank ${rank} (${RANKS[rank - 1]!.name})`;

export const howOften = (times: number): string => ['once', 'twice'][times - 1] ?? `${times} times`;

/** "health 7/9, alert, burning 2" */
function stateOf(foe: Monster): string {
  return [`health ${foe.health}/${breedOf(foe).health}`, moodOf(foe), ...conditionsOf(foe)].join(', ');
}

/** The next exchange, which is exact unless it says otherwise. */
export function nextBlowOn(view: View, foe: Monster): string {
  const { deals, takes, slams, unsure } = forecast(view, foe);
  const blow = `Your blow ${slams ? 'slams it for' : 'does'} ${deals}`;
  const doubt = unsure ? ' (unsure: something unseen may change that)' : '';
  if (deals >= foe.health) return `${blow} and kills it${doubt}.`;
  return `${blow}, and it ${takes > 0 ? `strikes back for ${takes}` : 'cannot strike back'}${doubt}.`;
}

export function foeSummary(view: View, foe: Monster): string {
  const { takes, blowsToKill, blowsToDie } = forecast(view, foe);
  const sentences = [`${stateOf(foe)}.`, nextBlowOn(view, foe)];
  const ofItsOwn =
    takes > 0 ? `${blowsToDie} of its own` : `${blowsToDie} of its own, at ${riposteOf(view, foe)} each,`;
  if (blowsToKill > 1) sentences.push(`About ${blowsToKill} blows kill it, and about ${ofItsOwn} kill you.`);
  return sentences.join(' ');
}

export function foeLines(view: View, foe: Monster): Line[] {
  const title = eliteName(foe) ? introduced(foe) : capital(nameOf(foe));
  const carries = foe.loot && !isLaden(foe) ? ` It carries ${article(ITEMS[foe.loot].name)}.` : '';
  return [[`${title}: ${foeSummary(view, foe)}`, 'monster'], [accountOf(breedOf(foe), foe.phase) + carries]];
}

export function itemLine(item: ItemId): Line {
  const { name, about, kind } = ITEMS[item];
  return [`${capital(name)}: ${about}`, KINDS[kind].role];
}

/** A second piece of the same gear is of no use. */
export const isSpareGear = (hero: Hero, item: ItemId): boolean => slotOf(item) !== undefined && isCarried(hero, item);

/** What a piece of gear would change, unless it is in use or its slot is empty, when its own account says as much. */
export function comparisonLines(view: View, item: ItemId): Line[] {
  const rival = wornBy(view.hero).find((worn) => ITEMS[worn].kind === ITEMS[item].kind);
  if (!rival || rival === item) return [];
  return [[`In place of your ${ITEMS[rival].name}: ${gearChange(view, item).join('; ') || 'no change'}.`, 'dim']];
}

export function boonLine(boon: BoonId): Line {
  return [`${BOONS[boon].name}: ${BOONS[boon].about}`, 'magic'];
}

/** "The Warrens: goblins; a stall and gold" */
export function exitLabel({ theme }: Pick<Exit, 'theme'>): string {
  const { name, dangers, rewards } = THEMES[theme];
  return `${name}: ${dangers}; ${rewards}`;
}

export function cellLines(view: View, cell: number): Line[] {
  const { chart, hero } = view;
  const foe = foeAt(view, cell) ?? view.recalled.find(({ at }) => at === cell);
  const item = chart.items[cell];
  const ground = terrainAt(chart, cell);
  const threat = threatAt(view, cell);
  const exit = view.exits.find(({ at }) => at === cell);
  const lines: Line[] = [];
  if (foe) lines.push(...foeLines(view, foe));
  else if (cell === hero.at) lines.push(['You stand here.', 'hero']);
  if (threat > 0) lines.push([`A big attack will hit this square for ${threat} next turn.`, 'danger']);
  if (item) lines.push(itemLine(item), ...comparisonLines(view, item));
  if (exit) lines.push([`To ${exitLabel(exit)}.`, 'accent']);
  if (ground === TERRAINS.stall) lines.push([`For sale: ${waresOf(view)}.`, 'treasure']);
  const doesNothing = ground.bare && !ground.burns;
  if (lines.length === 0 || !doesNothing) lines.push([`${capital(ground.name)}: ${ground.about}`, 'dim']);
  return lines;
}

/** "loaf 25 and sword 100" */
export function waresOf({ wares }: View): string {
  return (
    listed(wares.filter(({ sold }) => !sold).map(({ item, price }) => `${ITEMS[item].name} ${price}`)) || 'nothing'
  );
}

function stackName({ item, count: amount, slot }: Stack): string {
  return `${slot} ${ITEMS[item].name}${amount > 1 ? ` ×${amount}` : ''}`;
}

function toolNames(hero: Hero): string[] {
  return toolsOf(hero).map((tool) => {
    const needed = hero.tools[tool];
    return `${ITEMS[tool].name} (${needed ? `needs ${needed} charge` : 'ready'})`;
  });
}

export function inventoryLines({ hero }: View): string[] {
  const { key, arrows, gold } = hero.pouch;
  const [tools, boons] = [toolNames(hero), hero.boons.map((boon) => BOONS[boon].name)];
  return [
    `Gear: ${listed(wornBy(hero).map((item) => ITEMS[item].name)) || 'bare hands'}.`,
    ...(tools.length > 0 ? [`Tools: ${listed(tools)}.`] : []),
    ...(boons.length > 0 ? [`Boons: ${listed(boons)}.`] : []),
    `Pack: ${hero.pack.map(stackName).join(', ') || 'empty'}.`,
    `Pouch: ${count(key, 'key')}, ${count(arrows, 'arrow')} and ${gold} gold.`,
  ];
}

export const isBreed = (cause: string): cause is BreedId => Object.hasOwn(BREEDS, cause);

const AILMENTS: Partial<Record<ConditionId, string>> = { burning: 'fire', poisoned: 'poison' };

export function causeName(cause: Cause): string {
  if (isBreed(cause)) return BREEDS[cause].phases ? `the ${BREEDS[cause].name}` : article(BREEDS[cause].name);
  return AILMENTS[cause as ConditionId] ?? `the ${TERRAINS[cause as TerrainId]?.name ?? cause}`;
}
