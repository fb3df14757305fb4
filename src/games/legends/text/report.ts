// The view as the JSON protocol gives it.
import { DIRECTIONS } from '../../../grid/directions.ts';
import { foeStat, forecast, heroDefense, threat, victimsOf } from '../rules/queries/combat.ts';
import { armorOf, itemAt, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { actorOf, experienceNeeded, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { beside, positionOf, realmOf, tileHere } from '../rules/queries/land.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { objective } from './describe.ts';

function heroReport(view: View, hero: Hero): object {
  const { id, name, level, experience, health, mana, strength, agility, dexterity, gold } = hero;
  return {
    ...{ id, name, class: hero.class, level, experience, nextLevel: experienceNeeded(hero), gold },
    ...{ health, maxHealth: fullHealth(hero), mana, maxMana: hero.fullMana },
    ...{ strength, agility, dexterity, defense: heroDefense(view, hero), guarding: hero.guarding },
    weapons: weaponsOf(view, hero).map((item) => item.id),
    armor: armorOf(view, hero)?.id ?? null,
    spells: spellsOf(view, hero).map((item) => item.id),
    inventory: hero.pack.map((place) => itemAt(view, place).id),
  };
}

function foeReport(view: View, battle: Battle, foe: Foe): object {
  const { name, kind, champion, level, health } = foe;
  const hero = actorOf(view, battle);
  const [damage, defense, dodge] = (['damage', 'defense', 'dodge'] as const).map((stat) =>
    Math.round(foeStat(foe, stat)),
  );
  const told = { name, kind, champion, level, health, maxHealth: foe.fullHealth, damage, defense, dodge };
  if (!isStanding(foe)) return { ...told, intent: null, forecasts: [] };
  const blows = victimsOf(view, foe).map((victim) => ({ hero: victim.id, ...threat(view, foe, victim) }));
  const forecasts = [undefined, ...spellsOf(view, hero)].map((spell) => ({
    spell: spell?.id ?? null,
    ...forecast(view, hero, foe, spell),
  }));
  return { ...told, intent: { move: foe.move, blows }, forecasts };
}

export function reportOf(view: View): object {
  const { battle, land } = view;
  const { name, kind } = championOf(view);
  const keep = land.tiles.indexOf('champion');
  return {
    ...positionOf(view, view.at),
    land: { number: land.realm + 1, name: realmOf(view).name, size: land.size },
    tile: tileHere(view),
    around: Object.fromEntries(DIRECTIONS.map((way) => [way, land.tiles[beside(view, way)] ?? 'edge'])),
    objective: objective(view),
    champion: keep < 0 ? null : { name, kind, level: championLevel(view), ...positionOf(view, keep) },
    party: view.party.map((hero) => heroReport(view, hero)),
    battle: battle && {
      site: battle.site,
      round: battle.round,
      turn: actorOf(view, battle).id,
      monsters: battle.foes.map((foe) => foeReport(view, battle, foe)),
    },
    market: tileHere(view) === 'market' ? view.catalogue.items : null,
  };
}
