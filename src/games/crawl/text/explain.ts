// The answers to `look THING`, `inventory` and `boons`.
import type { Line } from '../../../engine/scene.ts';
import { capital } from '../../../strings/prose.ts';
import { BOONS, BOON_IDS } from '../content/boons.ts';
import { BREEDS, BREED_IDS } from '../content/breeds.ts';
import { CONDITIONS, CONDITION_IDS, STONY_ARMOUR, WEAKNESS, type ConditionId } from '../content/conditions.ts';
import { BELL } from '../content/depths.ts';
import { TOOLS } from '../content/goods/tools.ts';
import { ITEMS, THROW_RANGE, isTool, type ItemId } from '../content/items.ts';
import { KITS, KIT_IDS } from '../content/kits.ts';
import { TERRAINS, TERRAIN_IDS } from '../content/terrain.ts';
import { THEMES, THEME_IDS } from '../content/themes.ts';
import { toolsOf } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { boonLine, comparisonLines, foeLines, inventoryLines, itemLine, nameOf } from './describe.ts';
import { accountOf } from './habits.ts';
import { bellLine } from './look.ts';
import { carriedIn, meant, named, readItem } from './names.ts';
import { exitLines, offerLines, wareLines } from './offers.ts';

const CONDITION_ACCOUNTS: Readonly<Record<ConditionId, string>> = {
  burning: `Loses ${CONDITIONS.burning.damage} a turn, and lights ground that burns. Water puts it out.`,
  poisoned: `Loses ${CONDITIONS.poisoned.damage} a turn.`,
  held: 'Cannot step. A held monster does not strike back, but still attacks on its own turn.',
  afraid: 'Runs from you, and fights only when cornered.',
  hasted: 'Monsters act only every other turn.',
  unseen: 'Monsters lose you, so that every blow is an ambush.',
  stony: `Armour +${STONY_ARMOUR}.`,
  reeling: 'Does nothing, does not strike back, and has no use of its shield.',
  braced: 'Has just stopped reeling, and strikes back even if a blow slams it.',
  weakened: `Blow -${WEAKNESS}.`,
  primed: 'The next blow does double.',
};

function itemLines(view: View, item: ItemId): Line[] {
  const lines = [itemLine(item), ...comparisonLines(view, item)];
  if (ITEMS[item].splash) lines.push([`"throw ${item} DIR" goes up to ${THROW_RANGE} squares.`, 'dim']);
  if (isTool(item))
    lines.push([`"${item} DIR" uses it, and ${TOOLS[item].charge} blows or arrows recharge it.`, 'dim']);
  return lines;
}

export function inventory(view: View): Line[] {
  const accounts = carriedIn(view).flatMap((item) => [itemLine(item), ...comparisonLines(view, item)]);
  return [...inventoryLines(view).map((text): Line => [text]), ...accounts];
}

export function boons(view: View): Line[] {
  const { hero, offer } = view;
  const owned: Line[] = hero.boons.length > 0 ? hero.boons.map(boonLine) : [['You have no boon yet.']];
  return [...owned, [offer.length > 0 ? 'On offer:' : 'Each staircase brings a choice of three.'], ...offerLines(view)];
}

/** Each gives the lines for the words that it knows. */
type Subject = (view: View, words: string) => Line[] | undefined;

const aMonsterInSight: Subject = (view, words) => {
  const breed =
    named(BREEDS, BREED_IDS, words) ??
    meant(
      BREEDS,
      view.foes.map((foe) => foe.breed),
      words,
    );
  const foe = view.foes.find(
    (one) => one.breed === breed || nameOf(one).toLowerCase() === words || one.elite?.name.toLowerCase() === words,
  );
  return foe && foeLines(view, foe);
};

const aBreed: Subject = (_, words) => {
  const id = named(BREEDS, BREED_IDS, words);
  if (!id) return undefined;
  const { name, health, strength } = BREEDS[id];
  return [[`${capital(name)}: health ${health}, strength ${strength}. ${accountOf(BREEDS[id])}`]];
};

const anItem: Subject = (view, words) => {
  const about = [...Object.values(view.chart.items), ...view.wares.map(({ item }) => item)];
  const item = readItem(view, words) ?? meant(ITEMS, about, words);
  return item && itemLines(view, item);
};

const aBoon: Subject = (_, words) => {
  const boon = named(BOONS, BOON_IDS, words);
  return boon && [boonLine(boon)];
};

const aTheme: Subject = (_, words) => {
  const theme = meant(THEMES, THEME_IDS, words);
  return theme && [[`${THEMES[theme].name}: beware of ${THEMES[theme].dangers}. It holds ${THEMES[theme].rewards}.`]];
};

const aKit: Subject = (_, words) => {
  const kit = named(KITS, KIT_IDS, words);
  return kit && [[`${KITS[kit].name}: ${KITS[kit].about}`]];
};

const aKindOfGround: Subject = (view, words) => {
  const id = named(TERRAINS, TERRAIN_IDS, words);
  if (!id) return undefined;
  const lines: Line[] = [[`${capital(TERRAINS[id].name)}: ${TERRAINS[id].about}`]];
  if (id === 'stairs') lines.push(...exitLines(view));
  if (id === 'stall' && view.wares.length > 0) lines.push(...wareLines(view));
  return lines;
};

const aCondition: Subject = (_, words) => {
  const condition = CONDITION_IDS.find((id) => id === words);
  return condition && [[`${capital(condition)}: ${CONDITION_ACCOUNTS[condition]}`]];
};

const aTopic: Subject = (view, words) => {
  if (words === 'boons' || words === 'offer') return boons(view);
  if (words === 'bell') {
    const account = `Each toll calls up hunters that are worth nothing. It tolls every ${BELL.every} turns until you go down.`;
    return [bellLine(view), [account]];
  }
  if (words !== 'tools') return undefined;
  const tools = toolsOf(view.hero).flatMap((tool) => itemLines(view, tool));
  return tools.length > 0 ? tools : [['You have no tool yet.']];
};

/** Where a word could mean two things, the earlier here is meant. */
const SUBJECTS = [aTopic, aMonsterInSight, aBreed, aKindOfGround, anItem, aBoon, aCondition, aKit, aTheme];

export function explain(view: View, words: string): Line[] | undefined {
  return SUBJECTS.map((subject) => subject(view, words)).find(Boolean);
}
