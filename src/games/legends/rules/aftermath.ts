// The three ways in which a battle ends.
import { sumOf } from '../../../engine/numbers.ts';
import { BUILDS } from '../content/ambushes.ts';
import { RATES } from '../content/rates.ts';
import { REALMS } from '../content/realms.ts';
import { makeLand } from '../generate/land.ts';
import type { LegendsEvent } from './events.ts';
import { bruise, gainExperience, recover } from './heroes.ts';
import { fullHealth, goldDropped, isStanding, partyScaleOf } from './queries/heroes.ts';
import { fortuneOf } from './queries/relics.ts';
import { earnReward, findPotions } from './rewards.ts';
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
    hero.rallied = false;
    hero.readyAt = {};
    hero.struck = null;
  }
}

function plunder(state: State, survivors: Hero[]): LegendsEvent[] {
  const { known } = state;
  known.land.tiles[known.at] = 'wilds';
  known.deeds.lairs++;
  return findPotions(state, survivors);
}

function fell({ land: { legend, realm }, deeds }: View, rounds: number): LegendsEvent {
  deeds.champions++;
  deeds.felled.push({ ...legend, realm, rounds });
  return { type: 'freed', realm, champion: legend.id, name: legend.name };
}

function travelOn({ known, landDice }: State): LegendsEvent {
  const realm = known.deeds.champions;
  if (realm === REALMS.length) {
    known.outcome = 'won';
    known.land.tiles[known.at] = 'wilds';
    return { type: 'won' };
  }
  const met = known.deeds.felled.map(({ id }) => id);
  const { land, start } = makeLand(landDice, known.land.size, realm, known.catalogue, met);
  known.land = land;
  known.at = start;
  known.cameFrom = start;
  for (const hero of known.party) recover(hero, 1);
  return { type: 'arrived', realm };
}

/** What each survivor gets. However many the monsters were, they teach as much as one for each hero. */
function payFor(known: View, { site, foes }: Battle): { gold: number; experience: number } {
  const highest = Math.max(...foes.map((foe) => foe.level));
  const purse = Math.max(...foes.map((foe) => (foe.escaped ? 1 : (BUILDS[foe.build].purse ?? 1))));
  const gold = RATES.goldPerLevel * highest * (site === 'wilds' ? purse : RATES.hoard) * fortuneOf(known);
  const lessons = (sumOf(foes, (foe) => 1 + foe.level) * known.party.length) / foes.length;
  return { gold: Math.round(gold), experience: Math.round(lessons * partyScaleOf(known).learning) };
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
    hero.gold += gold;
    events.push(...gainExperience(hero, experience));
  }
  if (site === 'lair') events.push(...plunder(state, survivors));
  if (site === 'champion') events.push(fell(known, round), travelOn(state));
  if (battle.prize && known.outcome === 'playing') events.push(...earnReward(state));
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
    bruise(hero, RATES.fleeHealth);
  }
  endBattle(known, battle);
  known.deeds.fled++;
  known.at = known.cameFrom;
  return { type: 'fled', gold };
}
