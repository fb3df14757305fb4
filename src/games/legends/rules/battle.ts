import { chance, pick } from '../../../engine/dice.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Spell } from '../content/data/catalogue.ts';
import { ELEMENTS } from '../content/elements.ts';
import { PARTIES } from '../content/heroes.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { REALMS } from '../content/realms.ts';
import { makeLand } from '../generate/land.ts';
import type { LegendsEvent } from './events.ts';
import { learn, recover } from './heroes.ts';
import { muster, plot } from './monsters.ts';
import { MOST_LOWERINGS, forecast, threat, victimsOf } from './queries/combat.ts';
import { hasRoom } from './queries/gear.ts';
import { fullHealth, goldDropped, isStanding } from './queries/heroes.ts';
import type { State } from './state.ts';
import type { Battle, Foe, Hero, Site, View } from './view.ts';

export function beginBattle({ dice, known }: State, site: Site): LegendsEvent {
  const foes = muster(dice, known, site);
  for (const foe of foes) plot(dice, known, foe);
  known.battle = { site, round: 1, turn: 0, foes };
  return { type: 'battle', site, monsters: foes.map(({ name }) => name) };
}

export function strike({ dice, known }: State, hero: Hero, foe: Foe, spell?: Spell): LegendsEvent {
  const expected = forecast(known, hero, foe, spell);
  const damage = chance(dice, expected.odds) ? expected.damage : 0;
  foe.health = Math.max(0, foe.health - damage);
  foe.struck = damage;
  const told = { hero: hero.name, monster: foe.name, damage, slain: !isStanding(foe) };
  if (told.slain) known.deeds.slain++;
  if (!spell) return { type: 'attacked', ...told };
  hero.mana -= spell.mana;
  const { lowers } = ELEMENTS[spell.element];
  if (damage > 0) foe.lowered[lowers] = Math.min(MOST_LOWERINGS, foe.lowered[lowers] + 1);
  return { type: 'cast', ...told, spell: spell.name, element: spell.element };
}

/** A monster does just what it showed, so a blow meant for a hero who has since fainted is wasted. */
function menace({ dice, known }: State, foe: Foe): LegendsEvent[] {
  const { leeches = 0, saps = 0, reach } = MOVES[foe.move];
  const victims = victimsOf(known, foe);
  if (victims.length === 0 && reach !== 'none') return [];
  const blows = victims.map((hero) => {
    const expected = threat(known, foe, hero);
    const damage = chance(dice, expected.odds) ? expected.damage : 0;
    hero.health = Math.max(0, hero.health - damage);
    hero.struck = (hero.struck ?? 0) + damage;
    if (damage > 0) hero.mana = Math.max(0, hero.mana - Math.round(hero.fullMana * saps));
    foe.health = Math.min(foe.fullHealth, foe.health + Math.round(damage * leeches));
    return { hero: hero.name, damage };
  });
  return [
    { type: 'menaced', monster: foe.name, move: foe.move, blows },
    ...victims.filter((hero) => !isStanding(hero)).map(({ name }): LegendsEvent => ({ type: 'fainted', hero: name })),
  ];
}

function endBattle(known: View, battle: Battle): void {
  known.battle = null;
  known.respite = true;
  known.deeds.battles++;
  known.deeds.rounds += battle.round;
  for (const hero of known.party) Object.assign(hero, { guarding: false, struck: null });
}

function plunder({ dice, known }: State, survivors: Hero[]): LegendsEvent[] {
  known.land.tiles[known.at] = 'wilds';
  known.deeds.lairs++;
  const { items } = known.catalogue;
  return survivors.flatMap((hero): LegendsEvent[] => {
    const potions = items.filter(({ type, level }) => type === 'potion' && level <= hero.level);
    if (potions.length === 0 || !hasRoom(hero)) return [];
    const potion = pick(dice, potions);
    hero.pack.push(items.indexOf(potion));
    return [{ type: 'found', hero: hero.name, item: potion.name }];
  });
}

function travelOn({ known, landDice }: State): LegendsEvent {
  const realm = ++known.deeds.champions;
  if (realm === REALMS.length) {
    known.outcome = 'won';
    known.land.tiles[known.at] = 'wilds';
    return { type: 'won' };
  }
  const { land, start } = makeLand(landDice, known.land.size, realm, known.catalogue);
  Object.assign(known, { land, at: start, cameFrom: start });
  for (const hero of known.party) recover(hero, 1);
  return { type: 'arrived', realm };
}

function win(state: State, battle: Battle): LegendsEvent[] {
  const { known } = state;
  const { site, foes, round } = battle;
  const level = Math.max(...foes.map((foe) => foe.level));
  const gold = RATES.goldPerLevel * level * (site === 'wilds' ? 1 : 2);
  const lessons = sumOf(foes, (foe) => 1 + foe.level);
  const experience = Math.round(lessons * PARTIES[known.party.length - 1]!.learning);
  const events: LegendsEvent[] = [{ type: 'victory', site, rounds: round, gold, experience }];
  const survivors = known.party.filter(isStanding);
  endBattle(known, battle);
  for (const hero of known.party) {
    if (survivors.includes(hero)) {
      hero.gold += gold;
      if (learn(hero, experience)) events.push({ type: 'levelled', hero: hero.name, level: hero.level });
    } else {
      hero.health = fullHealth(hero) / 2;
      hero.mana = Math.max(hero.mana, Math.floor(hero.fullMana / 2));
      events.push({ type: 'revived', hero: hero.name });
    }
  }
  if (site === 'lair') events.push(...plunder(state, survivors));
  if (site === 'champion') events.push(travelOn(state));
  return events;
}

/** What follows a hero's action: victory, the next hero's turn, or the monsters' and a new round. */
export function passTurn(state: State, battle: Battle): LegendsEvent[] {
  const { dice, known } = state;
  const foes = battle.foes.filter(isStanding);
  if (foes.length === 0) return win(state, battle);
  const next = known.party.findIndex((hero, at) => at > battle.turn && isStanding(hero));
  if (next >= 0) {
    battle.turn = next;
    return [];
  }

  const events = foes.flatMap((foe) => menace(state, foe));
  if (!known.party.some(isStanding)) {
    known.outcome = 'lost';
    known.deeds.battles++;
    known.deeds.rounds += battle.round;
    return [...events, { type: 'lost' }];
  }
  for (const hero of known.party) {
    hero.guarding = false;
    if (isStanding(hero)) recover(hero, RATES.recovery);
  }
  for (const foe of foes) plot(dice, known, foe);
  battle.round++;
  battle.turn = known.party.findIndex(isStanding);
  return events;
}

/** The party always gets away, to the tile it came from, and carries its fainted. */
export function flee(known: View, battle: Battle): LegendsEvent {
  const gold = sumOf(known.party, goldDropped);
  for (const hero of known.party) {
    hero.gold -= goldDropped(hero);
    hero.health = Math.max(1, hero.health - Math.round(fullHealth(hero) * RATES.fleeHealth));
  }
  endBattle(known, battle);
  known.deeds.fled++;
  known.at = known.cameFrom;
  return { type: 'fled', gold };
}
