// The three ways in which a battle ends.
import { pick } from '../../../engine/dice.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { RATES } from '../content/rates.ts';
import { REALMS } from '../content/realms.ts';
import { makeLand } from '../generate/land.ts';
import type { LegendsEvent } from './events.ts';
import { gainExperience, recover } from './heroes.ts';
import { hasRoom, placeOf } from './queries/gear.ts';
import { fullHealth, goldDropped, isStanding, partyScaleOf } from './queries/heroes.ts';
import type { State } from './state.ts';
import type { Battle, Hero, View } from './view.ts';

function countBattle({ deeds }: View, battle: Battle): void {
  deeds.battles++;
  deeds.rounds += battle.round;
}

function endBattle(known: View, battle: Battle): void {
  countBattle(known, battle);
  known.battle = null;
  known.respite = true;
  for (const hero of known.party) {
    hero.guarding = false;
    hero.struck = null;
  }
}

function plunder({ dice, known }: State, survivors: Hero[]): LegendsEvent[] {
  known.land.tiles[known.at] = 'wilds';
  known.deeds.lairs++;
  return survivors.flatMap((hero): LegendsEvent[] => {
    const potions = known.catalogue.items.filter(({ type, level }) => type === 'potion' && level <= hero.level);
    if (potions.length === 0 || !hasRoom(hero)) return [];
    const potion = pick(dice, potions);
    hero.pack.push(placeOf(known, potion));
    return [{ type: 'found', hero: hero.name, item: potion.name }];
  });
}

function travelOn({ known, landDice }: State): LegendsEvent {
  known.deeds.champions++;
  const realm = known.deeds.champions;
  if (realm === REALMS.length) {
    known.outcome = 'won';
    known.land.tiles[known.at] = 'wilds';
    return { type: 'won' };
  }
  const { land, start } = makeLand(landDice, known.land.size, realm, known.catalogue);
  known.land = land;
  known.at = start;
  known.cameFrom = start;
  for (const hero of known.party) recover(hero, 1);
  return { type: 'arrived', realm };
}

/** What each survivor gets. */
function payFor(known: View, { site, foes }: Battle): { gold: number; experience: number } {
  const highest = Math.max(...foes.map((foe) => foe.level));
  const gold = RATES.goldPerLevel * highest * (site === 'wilds' ? 1 : RATES.hoard);
  const lessons = sumOf(foes, (foe) => 1 + foe.level);
  return { gold, experience: Math.round(lessons * partyScaleOf(known).learning) };
}

function revive(hero: Hero): LegendsEvent {
  hero.health = fullHealth(hero) / 2;
  hero.mana = Math.max(hero.mana, Math.floor(hero.fullMana / 2));
  return { type: 'revived', hero: hero.name };
}

export function win(state: State, battle: Battle): LegendsEvent[] {
  const { known } = state;
  const { site, round } = battle;
  const { gold, experience } = payFor(known, battle);
  const events: LegendsEvent[] = [{ type: 'victory', site, rounds: round, gold, experience }];
  const survivors = known.party.filter(isStanding);
  endBattle(known, battle);
  for (const hero of known.party) {
    if (!survivors.includes(hero)) {
      events.push(revive(hero));
      continue;
    }
    const levelBefore = hero.level;
    hero.gold += gold;
    gainExperience(hero, experience);
    if (hero.level > levelBefore) events.push({ type: 'levelled', hero: hero.name, level: hero.level });
  }
  if (site === 'lair') events.push(...plunder(state, survivors));
  if (site === 'champion') events.push(travelOn(state));
  return events;
}

/** The battle stays in the view, for the last scene and the ending. */
export function lose(known: View, battle: Battle): LegendsEvent {
  countBattle(known, battle);
  known.outcome = 'lost';
  return { type: 'lost' };
}

/** The party always gets away, to the tile it came from, and carries its fainted. */
export function flee(known: View, battle: Battle): LegendsEvent {
  const gold = sumOf(known.party, goldDropped);
  for (const hero of known.party) {
    hero.gold -= goldDropped(hero);
    const bruises = Math.round(fullHealth(hero) * RATES.fleeHealth);
    hero.health = Math.max(1, hero.health - bruises);
  }
  endBattle(known, battle);
  known.deeds.fled++;
  known.at = known.cameFrom;
  return { type: 'fled', gold };
}
