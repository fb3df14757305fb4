import { pick, type Dice } from '../../../engine/dice.ts';
import { clamp } from '../../../engine/numbers.ts';
import type { Breed } from '../content/data/catalogue.ts';
import { MOST_LEVEL, PARTIES } from '../content/heroes.ts';
import { CHAMPION_MOVES, KINDS, KIND_EDGE, MOVES } from '../content/monsters.ts';
import { monsterBlow } from './queries/combat.ts';
import { bestLevel, fullHealth, isStanding } from './queries/heroes.ts';
import { realmOf } from './queries/land.ts';
import { breedsNear, championLevel, championOf } from './queries/monsters.ts';
import type { Foe, Site, View } from './view.ts';

/** Before this level, one level more would double a monster. */
const SEASONED = 3;

/** A monster of any level, with its row's damage and defence scaled to it. */
export function summon(breed: Breed, level: number, ferocity = 1, vigour = 1): Foe {
  const edge = (stat: keyof Foe['lowered']): number =>
    breed[stat] * (KINDS[breed.kind].favours === stat ? KIND_EDGE : 1);
  const health = Math.round(fullHealth({ level }) * vigour);
  return {
    name: breed.name,
    kind: breed.kind,
    champion: false,
    level,
    health,
    fullHealth: health,
    damage: Math.round(monsterBlow((edge('damage') * level) / breed.level, level) * ferocity),
    defense: Math.round((edge('defense') * (level + 2)) / (breed.level + 2)),
    dodge: Math.round(edge('dodge')),
    lowered: { damage: 0, defense: 0, dodge: 0 },
    move: KINDS[breed.kind].moves[0]!,
    victim: 0,
    struck: null,
  };
}

/** As many monsters as there are heroes. A champion stands second, which is the middle of three. */
export function muster(dice: Dice, view: View, site: Site): Foe[] {
  const { offsets, championVigour } = realmOf(view);
  const { championDamage, championHealth, ...party } = PARTIES[view.party.length - 1]!;
  const ferocity = realmOf(view).ferocity * party.ferocity;
  const best = bestLevel(view);
  const met: Breed[] = [];
  const foes = view.party.map((_, at) => {
    const offset = site === 'champion' ? -1 : site === 'lair' && at === 0 ? 1 : pick(dice, offsets);
    const base = site === 'champion' ? championLevel(view) : best;
    const level = clamp(base + (base < SEASONED ? Math.min(0, offset) : offset), 1, MOST_LEVEL);
    // Namesakes are hard to tell apart in the log, so they come only where the data has too few.
    const near = breedsNear(view.catalogue, level);
    const common = near.filter((breed) => breed !== championOf(view));
    const fresh = common.filter((breed) => !met.includes(breed));
    met.push(pick(dice, [fresh, common].find(({ length }) => length > 0) ?? near));
    return summon(met.at(-1)!, level, ferocity);
  });
  if (site === 'champion') {
    const champion = summon(
      championOf(view),
      championLevel(view),
      ferocity * championDamage,
      championHealth * championVigour,
    );
    foes[Math.min(1, foes.length - 1)] = { ...champion, champion: true };
  }
  return foes;
}

/** Settles what a monster does in the coming round, for all to see. */
export function plot(dice: Dice, view: View, foe: Foe): void {
  const moves = [...KINDS[foe.kind].moves, ...(foe.champion ? CHAMPION_MOVES : [])];
  foe.move = MOVES[foe.move].then ?? pick(dice, moves);
  foe.victim = view.party.indexOf(pick(dice, view.party.filter(isStanding)));
}
