// The view as the JSON protocol gives it.
import { DIRECTIONS } from '../../../grid/directions.ts';
import type { Stat } from '../content/elements.ts';
import { foeStat, forecast, heroDefense, threat, victimsOf } from '../rules/queries/combat.ts';
import { armorOf, packOf, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { actorOf, experienceNeeded, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { championCell, positionOf, realmOf, tileHere, tileToward } from '../rules/queries/land.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { objective } from './describe.ts';
import { mapRows } from './map.ts';

function heroReport(view: View, hero: Hero): object {
  return {
    id: hero.id,
    name: hero.name,
    class: hero.class,
    level: hero.level,
    experience: hero.experience,
    nextLevel: experienceNeeded(hero),
    gold: hero.gold,
    health: hero.health,
    maxHealth: fullHealth(hero),
    mana: hero.mana,
    maxMana: hero.fullMana,
    strength: hero.strength,
    agility: hero.agility,
    dexterity: hero.dexterity,
    defense: heroDefense(view, hero),
    guarding: hero.guarding,
    weapons: weaponsOf(view, hero).map((item) => item.id),
    armor: armorOf(view, hero)?.id ?? null,
    spells: spellsOf(view, hero).map((item) => item.id),
    inventory: packOf(view, hero).map((item) => item.id),
  };
}

function foeReport(view: View, battle: Battle, foe: Foe): object {
  const { name, kind, champion, level, health } = foe;
  const hero = actorOf(view, battle);
  const shown = (stat: Stat): number => Math.round(foeStat(foe, stat));
  const stats = { damage: shown('damage'), defense: shown('defense'), dodge: shown('dodge') };
  const facts = { name, kind, champion, level, health, maxHealth: foe.fullHealth, ...stats };
  if (!isStanding(foe)) return { ...facts, intent: null, forecasts: [] };
  const blows = victimsOf(view, foe).map((victim) => ({ hero: victim.id, ...threat(view, foe, victim) }));
  const forecasts = [undefined, ...spellsOf(view, hero)].map((spell) => ({
    spell: spell?.id ?? null,
    ...forecast(view, hero, foe, spell),
  }));
  return { ...facts, intent: { move: foe.move, blows }, forecasts };
}

function championReport(view: View): object | null {
  const { name, kind } = championOf(view);
  const cell = championCell(view);
  return cell < 0 ? null : { name, kind, level: championLevel(view), ...positionOf(view, cell) };
}

export const chartOf = (view: View): object => ({ map: mapRows(view) });

export function reportOf(view: View): object {
  const { battle, land } = view;
  return {
    ...positionOf(view, view.at),
    land: { number: land.realm + 1, name: realmOf(view).name, size: land.size },
    tile: tileHere(view),
    around: Object.fromEntries(DIRECTIONS.map((way) => [way, tileToward(view, way) ?? 'edge'])),
    objective: objective(view),
    champion: championReport(view),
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
