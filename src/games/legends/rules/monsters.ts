import { pick, type Dice } from '../../../engine/dice.ts';
import { clamp } from '../../../engine/numbers.ts';
import type { Breed } from '../content/data/catalogue.ts';
import type { Stat } from '../content/elements.ts';
import { MOST_LEVEL } from '../content/heroes.ts';
import { CHAMPION_MOVES, KINDS, KIND_EDGE, MOVES } from '../content/monsters.ts';
import { bestLevel, fullHealth, isStanding, partyScaleOf } from './queries/heroes.ts';
import { realmOf } from './queries/land.ts';
import { breedsNear, championLevel, championOf } from './queries/monsters.ts';
import type { Foe, Site, View } from './view.ts';

/** Before this level, one level more would double a monster. */
const SEASONED = 3;
/** The damage that a row of data usually has for each level. */
const USUAL_DAMAGE = 100;
/** From the damage of the data files to the health of a hero. */
const BLOW_SCALE = 0.45;
const LEAST_BLOW_A_LEVEL = 2;
/** Defence grows more slowly than level: as if every monster were this many levels higher. */
const DEFENSE_HEAD_START = 2;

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
    level,
    health,
    fullHealth: health,
    damage: Math.round(blowOf(damage, level) * ferocity),
    defense: Math.round(defense),
    dodge: Math.round(base('dodge')),
    lowered: { damage: 0, defense: 0, dodge: 0 },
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
function chooseBreed(dice: Dice, view: View, level: number, met: Breed[]): Breed {
  const near = breedsNear(view.catalogue, level);
  const common = near.filter((breed) => breed !== championOf(view));
  const unmet = common.filter((breed) => !met.includes(breed));
  if (unmet.length > 0) return pick(dice, unmet);
  return pick(dice, common.length > 0 ? common : near);
}

const ferocityOf = (view: View): number => realmOf(view).ferocity * partyScaleOf(view).ferocity;

function summonChampion(view: View): Foe {
  const { championDamage, championHealth } = partyScaleOf(view);
  const ferocity = ferocityOf(view) * championDamage;
  const vigour = championHealth * realmOf(view).championVigour;
  return { ...summon(championOf(view), championLevel(view), ferocity, vigour), champion: true };
}

/** As many monsters as there are heroes. A champion stands second, which is the middle of three. */
export function muster(dice: Dice, view: View, site: Site): Foe[] {
  const met: Breed[] = [];
  const foes = view.party.map((_, at) => {
    const level = chooseLevel(dice, view, site, at === 0);
    const breed = chooseBreed(dice, view, level, met);
    met.push(breed);
    return summon(breed, level, ferocityOf(view));
  });
  if (site === 'champion') foes[Math.min(1, foes.length - 1)] = summonChampion(view);
  return foes;
}

/** Settles what a monster does in the coming round, for all to see. */
export function chooseIntent(dice: Dice, view: View, foe: Foe): void {
  const moves = [...KINDS[foe.kind].moves, ...(foe.champion ? CHAMPION_MOVES : [])];
  foe.move = MOVES[foe.move].then ?? pick(dice, moves);
  const victim = pick(dice, view.party.filter(isStanding));
  foe.victim = view.party.indexOf(victim);
}
