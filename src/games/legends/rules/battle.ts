import { lowest } from '../../../engine/numbers.ts';
import type { AmbushId } from '../content/ambushes.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { lose, win } from './aftermath.ts';
import type { LegendsEvent } from './events.ts';
import { recover } from './heroes.ts';
import { chooseIntent, hatch, muster } from './monsters.ts';
import { threat, victimsOf, type Forecast } from './queries/combat.ts';
import { isStanding } from './queries/heroes.ts';
import type { State } from './state.ts';
import { rollDamage, stagger, stir, wound } from './strikes.ts';
import type { Battle, Foe, Hero, Site, View } from './view.ts';

export function beginBattle(
  { dice, known }: State,
  site: Site,
  ambush: AmbushId | null = null,
  prize = site !== 'wilds',
): LegendsEvent[] {
  const foes = muster(dice, known, site, ambush ?? 'band');
  const battle = { site, ambush, prize, round: 1, turn: 0, foes };
  known.battle = battle;
  for (const foe of foes) chooseIntent(dice, known, battle, foe);
  return [
    { type: 'battle', site, monsters: foes.map(({ name }) => name), ambush },
    ...known.party.flatMap((hero) => stir(known, hero, 'opening')),
  ];
}

/** A blow as it was shown when the last hero acted. */
interface Blow extends Forecast {
  hero: Hero;
}

function mend({ foes }: Battle, share: number): LegendsEvent[] {
  const patient = lowest(foes.filter(isStanding), (foe) => foe.health / foe.fullHealth)!;
  const health = Math.min(patient.fullHealth - patient.health, Math.round(patient.fullHealth * share));
  patient.health += health;
  return health > 0 ? [{ type: 'mended', monster: patient.name, health }] : [];
}

/** What an intent does besides its blows. */
function contrive({ dice, known }: State, battle: Battle, foe: Foe): LegendsEvent[] {
  const { mends, hatches, escapes } = MOVES[foe.move];
  if (mends) return mend(battle, mends);
  const young = hatches && hatch(dice, known, battle);
  if (young) return [{ type: 'hatched', monster: young.name }];
  if (!escapes) return [];
  foe.health = 0;
  foe.escaped = true;
  return [{ type: 'escaped', monster: foe.name }];
}

/** A monster does just what it showed, so a blow meant for a hero who has since fainted is wasted. */
function menace(state: State, battle: Battle, foe: Foe, shown: Blow[]): LegendsEvent[] {
  const { dice, known } = state;
  const { leeches = 0, saps = 0, reach } = MOVES[foe.move];
  const meant = shown.filter(({ hero }) => isStanding(hero));
  if (meant.length === 0 && reach !== 'none') return [];
  const dealt = meant.map((blow) => ({ hero: blow.hero, damage: rollDamage(dice, blow) }));
  for (const { hero, damage } of dealt) {
    hero.health = Math.max(0, hero.health - damage);
    hero.struck = (hero.struck ?? 0) + damage;
    if (damage > 0) hero.mana = Math.max(0, hero.mana - Math.round(hero.fullMana * saps));
    foe.health = Math.min(foe.fullHealth, foe.health + Math.round(damage * leeches));
  }
  const blows = dealt.map(({ hero, damage }) => ({ hero: hero.name, damage }));
  const hurt = dealt.filter(({ damage }) => damage > 0).map(({ hero }) => hero);
  return [
    { type: 'menaced', monster: foe.name, move: foe.move, blows },
    ...hurt.filter((hero) => !isStanding(hero)).map(({ name }): LegendsEvent => ({ type: 'fainted', hero: name })),
    ...hurt.flatMap((hero) => stir(known, hero, 'hurt', { foe })),
    ...contrive(state, battle, foe),
  ];
}

/** Every blow is settled before any falls, since one could change what the next would do. */
function monstersAct(state: State, battle: Battle): LegendsEvent[] {
  const { known } = state;
  const foes = battle.foes.filter(isStanding);
  const shown = foes.map((foe) => victimsOf(known, foe).map((hero) => ({ hero, ...threat(known, foe, hero) })));
  return foes.flatMap((foe, at) => menace(state, battle, foe, shown[at]!));
}

function bleed(view: View, foe: Foe): LegendsEvent[] {
  if (foe.bleeding === 0) return [];
  foe.bleeding--;
  return [{ type: 'bled', ...wound(view, foe, foe.bleed) }];
}

function beginRound({ dice, known }: State, battle: Battle): LegendsEvent[] {
  for (const hero of known.party) {
    hero.guarding = false;
    if (isStanding(hero)) recover(hero, RATES.recovery);
  }
  const events = known.party.flatMap((hero) => stir(known, hero, 'round'));
  battle.round++;
  battle.turn = known.party.findIndex(isStanding);
  for (const foe of battle.foes.filter(isStanding)) {
    foe.marked = Math.max(0, foe.marked - 1);
    foe.wounds = 0;
    chooseIntent(dice, known, battle, foe);
  }
  return events;
}

function endRound(state: State, battle: Battle): LegendsEvent[] {
  const { known } = state;
  const events = monstersAct(state, battle);
  if (!known.party.some(isStanding)) return [...events, lose(known, battle)];
  events.push(...battle.foes.filter(isStanding).flatMap((foe) => bleed(known, foe)));
  return [...events, ...(battle.foes.some(isStanding) ? beginRound(state, battle) : win(state, battle))];
}

/** What follows a hero's action: victory, the next hero's turn, or the monsters' and a new round. */
export function passTurn(state: State, battle: Battle): LegendsEvent[] {
  if (!battle.foes.some(isStanding)) return win(state, battle);
  const events = battle.foes.flatMap(stagger);
  const next = state.known.party.findIndex((hero, at) => at > battle.turn && isStanding(hero));
  if (next < 0) return [...events, ...endRound(state, battle)];
  battle.turn = next;
  return events;
}
