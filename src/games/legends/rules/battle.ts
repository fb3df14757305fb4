import { chance, type Dice } from '../../../engine/dice.ts';
import type { Spell } from '../content/data/catalogue.ts';
import { ELEMENTS, MOST_LOWERINGS } from '../content/elements.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { lose, win } from './aftermath.ts';
import type { LegendsEvent } from './events.ts';
import { recover } from './heroes.ts';
import { chooseIntent, muster } from './monsters.ts';
import { forecast, threat, victimsOf, type Forecast } from './queries/combat.ts';
import { isStanding } from './queries/heroes.ts';
import type { State } from './state.ts';
import type { Battle, Foe, Hero, Site } from './view.ts';

export function beginBattle({ dice, known }: State, site: Site): LegendsEvent {
  const foes = muster(dice, known, site);
  for (const foe of foes) chooseIntent(dice, known, foe);
  known.battle = { site, round: 1, turn: 0, foes };
  return { type: 'battle', site, monsters: foes.map(({ name }) => name) };
}

/** A dodge does 0. */
const rollDamage = (dice: Dice, { damage, odds }: Forecast): number => (chance(dice, odds) ? damage : 0);

export function strike({ dice, known }: State, hero: Hero, foe: Foe, spell?: Spell): LegendsEvent {
  const damage = rollDamage(dice, forecast(known, hero, foe, spell));
  foe.health = Math.max(0, foe.health - damage);
  foe.struck = damage;
  const result = { hero: hero.name, monster: foe.name, damage, slain: !isStanding(foe) };
  if (result.slain) known.deeds.slain++;
  if (!spell) return { type: 'attacked', ...result };
  hero.mana -= spell.mana;
  const { lowers } = ELEMENTS[spell.element];
  if (damage > 0) foe.lowered[lowers] = Math.min(MOST_LOWERINGS, foe.lowered[lowers] + 1);
  return { type: 'cast', ...result, spell: spell.name, element: spell.element };
}

/** A monster does just what it showed, so a blow meant for a hero who has since fainted is wasted. */
function menace({ dice, known }: State, foe: Foe): LegendsEvent[] {
  const { leeches = 0, saps = 0, reach } = MOVES[foe.move];
  const victims = victimsOf(known, foe);
  if (victims.length === 0 && reach !== 'none') return [];
  const blows = victims.map((hero) => {
    const damage = rollDamage(dice, threat(known, foe, hero));
    hero.health = Math.max(0, hero.health - damage);
    hero.struck = (hero.struck ?? 0) + damage;
    if (damage > 0) hero.mana = Math.max(0, hero.mana - Math.round(hero.fullMana * saps));
    foe.health = Math.min(foe.fullHealth, foe.health + Math.round(damage * leeches));
    return { hero: hero.name, damage };
  });
  const fainted = victims.filter((hero) => !isStanding(hero));
  return [
    { type: 'menaced', monster: foe.name, move: foe.move, blows },
    ...fainted.map(({ name }): LegendsEvent => ({ type: 'fainted', hero: name })),
  ];
}

function beginRound({ dice, known }: State, battle: Battle): void {
  for (const hero of known.party) {
    hero.guarding = false;
    if (isStanding(hero)) recover(hero, RATES.recovery);
  }
  for (const foe of battle.foes.filter(isStanding)) chooseIntent(dice, known, foe);
  battle.round++;
  battle.turn = known.party.findIndex(isStanding);
}

/** What follows a hero's action: victory, the next hero's turn, or the monsters' and a new round. */
export function passTurn(state: State, battle: Battle): LegendsEvent[] {
  const { known } = state;
  const foes = battle.foes.filter(isStanding);
  if (foes.length === 0) return win(state, battle);
  const next = known.party.findIndex((hero, at) => at > battle.turn && isStanding(hero));
  if (next >= 0) {
    battle.turn = next;
    return [];
  }

  const events = foes.flatMap((foe) => menace(state, foe));
  if (!known.party.some(isStanding)) return [...events, lose(known, battle)];
  beginRound(state, battle);
  return events;
}
