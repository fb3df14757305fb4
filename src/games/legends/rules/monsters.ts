import { pick, pickWeighted, type Dice } from '../../../engine/dice.ts';
import { clamp, lowest } from '../../../engine/numbers.ts';
import { AMBUSHES, AMBUSH_IDS, BUILDS, MOST_FOES, type AmbushId } from '../content/ambushes.ts';
import type { Breed } from '../content/data/catalogue.ts';
import type { Stat } from '../content/elements.ts';
import { CLASSES, MOST_LEVEL } from '../content/heroes.ts';
import { KINDS, KIND_EDGE, MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { REALMS } from '../content/realms.ts';
import { bestLevel, fullHealth, isStanding, partyScaleOf } from './queries/heroes.ts';
import { realmOf } from './queries/land.ts';
import { breedsNear, championBreed, championLevel, championOf, waysOf } from './queries/monsters.ts';
import type { Battle, Foe, Site, View } from './view.ts';

/** Times a monster's health and its damage. */
interface Strength {
  vigour: number;
  ferocity: number;
}

/** Before this level, one level more would double a monster. */
const SEASONED = 3;
/** The damage that a row of data usually has for each level. */
const USUAL_DAMAGE = 100;
/** From the damage of the data files to the health of a hero. */
const BLOW_SCALE = 0.45;
const LEAST_BLOW_A_LEVEL = 2;
/** Defence grows more slowly than level: as if every monster were this many levels higher. */
const DEFENSE_HEAD_START = 2;
/** Times the health and damage of a hatchling, and of the guard that a lone hero meets when a champion needs one. */
const RUNT: Strength = { vigour: 0.4, ferocity: 0.5 };

/** A monster's blow, from the damage in its row. The root pulls a wild number halfway back to what its level suggests. */
function blowOf(damage: number, level: number): number {
  const tamed = Math.sqrt(damage * USUAL_DAMAGE * level);
  return Math.max(LEAST_BLOW_A_LEVEL * level, BLOW_SCALE * tamed);
}

/** A monster of any level, with its row's damage and defence scaled to it. Ferocity multiplies damage, and vigour health. */
export function summon(breed: Breed, level: number, ferocity: number, vigour = 1): Foe {
  const kind = KINDS[breed.kind];
  const base = (stat: Stat): number => breed[stat] * (kind.favours === stat ? KIND_EDGE : 1);
  const health = Math.round(fullHealth({ level }) * vigour);
  const damage = (base('damage') * level) / breed.level;
  const defense = (base('defense') * (level + DEFENSE_HEAD_START)) / (breed.level + DEFENSE_HEAD_START);
  return {
    name: breed.name,
    kind: breed.kind,
    champion: false,
    build: 'plain',
    level,
    health,
    fullHealth: health,
    damage: Math.round(blowOf(damage, level) * ferocity),
    defense: Math.round(defense),
    dodge: Math.round(base('dodge')),
    lowered: { damage: 0, defense: 0, dodge: 0 },
    marked: 0,
    bleeding: 0,
    bleed: 0,
    wounds: 0,
    escaped: false,
    move: kind.moves[0]!,
    victim: 0,
    struck: null,
  };
}

/** A champion's guards are a level below it, and a lair's leader a level above the best hero. */
function levelOffset(dice: Dice, view: View, site: Site, isLeader: boolean): number {
  if (site === 'champion') return -1;
  if (site === 'lair' && isLeader) return 1;
  return pick(dice, realmOf(view).offsets);
}

function chooseLevel(dice: Dice, view: View, site: Site, isLeader: boolean): number {
  const base = site === 'champion' ? championLevel(view) : bestLevel(view);
  const offset = levelOffset(dice, view, site, isLeader);
  const fairOffset = base < SEASONED ? Math.min(0, offset) : offset;
  return clamp(base + fairOffset, 1, MOST_LEVEL);
}

/** Namesakes are hard to tell apart in the log, so they come only where the data has too few. */
function chooseBreed(dice: Dice, view: View, level: number, met: readonly Foe[]): Breed {
  const near = breedsNear(view.catalogue, level);
  const common = near.filter((breed) => breed.name !== view.land.legend.name);
  const unmet = common.filter((breed) => !met.some(({ name }) => name === breed.name));
  if (unmet.length > 0) return pick(dice, unmet);
  return pick(dice, common.length > 0 ? common : near);
}

/** Heroes' talents compound, so without it levels alone would win the game. It avoids `**`, as `weakened` does. */
function seasoning(level: number, share: number): number {
  let times = 1;
  for (let past = REALMS.at(-1)!.championLevel; past < level; past++) times *= 1 + share;
  return times;
}

/** A land's strength is phased in from the last land's, so that a party which has only just won through meets no cliff. */
function strengthOfLand(view: View, level: number): Strength {
  const realm = realmOf(view);
  const last = REALMS[view.land.realm - 1] ?? realm;
  const share = clamp(level - last.championLevel + 1, 1, RATES.phasingIn) / RATES.phasingIn;
  const phased = (from: number, to: number): number => to - (to - from) * (1 - share);
  return { ferocity: phased(last.ferocity, realm.ferocity), vigour: phased(last.vigour, realm.vigour) };
}

/** A monster as this land and this party meet it. */
function raise(view: View, breed: Breed, level: number, { ferocity, vigour }: Strength): Foe {
  const [realm, party] = [strengthOfLand(view, level), partyScaleOf(view)];
  const hardened = 1 + party.hardening * view.land.realm;
  const alone = view.party.length === 1 ? CLASSES[view.party[0]!.class].alone : 1;
  const fierceness =
    alone * ferocity * realm.ferocity * party.ferocity * hardened * seasoning(level, RATES.veterans.ferocity);
  return summon(breed, level, fierceness, vigour * realm.vigour * hardened * seasoning(level, RATES.veterans.vigour));
}

function summonChampion(view: View): Foe {
  const { championDamage, championHealth } = partyScaleOf(view);
  const champion = championOf(view);
  const alone = view.party.length === 1 ? champion.alone : 1;
  const ferocity = championDamage * realmOf(view).championFerocity * champion.ferocity * alone;
  const vigour = championHealth * realmOf(view).championVigour * champion.vigour;
  const foe = raise(view, championBreed(view), championLevel(view), { ferocity, vigour });
  return { ...foe, name: champion.name, champion: true };
}

function summonRunt(dice: Dice, view: View, met: readonly Foe[]): Foe {
  const level = chooseLevel(dice, view, 'champion', false);
  const breed = chooseBreed(dice, view, level, met);
  return { ...raise(view, breed, level, RUNT), build: 'runt' };
}

/** A champion takes the place of the second monster, which is the middle of three. */
function withChampion(dice: Dice, view: View, foes: Foe[]): Foe[] {
  const champion = summonChampion(view);
  if (foes.length > 1) return foes.with(1, champion);
  const { cover, grief } = championOf(view);
  return cover || grief ? [summonRunt(dice, view, []), champion] : [champion];
}

/** However many they are, they share the strength of a monster for each hero. */
export function muster(dice: Dice, view: View, site: Site, kind: AmbushId = 'band'): Foe[] {
  const { numbers, vigour, ferocity, build = 'plain', rear = build } = AMBUSHES[kind];
  const many = numbers[view.party.length - 1]!;
  const share = view.party.length / many;
  const foes: Foe[] = [];
  for (let at = 0; at < many; at++) {
    const level = chooseLevel(dice, view, site, at === 0);
    const breed = chooseBreed(dice, view, level, foes);
    const foe = raise(view, breed, level, { ferocity: ferocity * share, vigour: vigour * share });
    foes.push({ ...foe, build: at === many - 1 ? rear : build });
  }
  return site === 'champion' ? withChampion(dice, view, foes) : foes;
}

export function chooseAmbush(dice: Dice, { party }: View): AmbushId {
  const possible = AMBUSH_IDS.filter((id) => AMBUSHES[id].numbers[party.length - 1]! > 0);
  return pickWeighted(dice, possible, (id) => AMBUSHES[id].weight);
}

/** A hatchling takes the place of the slain, or else a new one, until there is a guard for each hero. */
export function hatch(dice: Dice, view: View, { foes }: Battle): Foe | undefined {
  const vacant = foes.findIndex((foe) => !isStanding(foe));
  const place = vacant < 0 ? foes.length : vacant;
  if (place >= Math.min(MOST_FOES, view.party.length + 1)) return undefined;
  foes[place] = summonRunt(dice, view, foes);
  return foes[place];
}

/** Settles what a monster does in the coming round, for all to see. */
export function chooseIntent(dice: Dice, view: View, { round, ambush }: Battle, foe: Foe): void {
  const { opening, gangsUp } = AMBUSHES[ambush ?? 'band'];
  const cycle = waysOf(view, foe).cycle ?? BUILDS[foe.build].cycle ?? [null];
  const planned = (round === 1 && opening) || cycle[(round - 1) % cycle.length];
  // A blow that needs winding up is lost with its winding up, as when the monster was stunned.
  const isUnready = cycle.some((move) => move && MOVES[move].then === planned);
  foe.move = MOVES[foe.move].then ?? ((!isUnready && planned) || pick(dice, KINDS[foe.kind].moves));
  const standing = view.party.filter(isStanding);
  foe.victim = view.party.indexOf(gangsUp ? lowest(standing, ({ health }) => health)! : pick(dice, standing));
}
