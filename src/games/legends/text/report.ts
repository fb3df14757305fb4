// The view as the JSON protocol gives it.
import { DIRECTIONS } from '../../../grid/directions.ts';
import type { Stat } from '../content/elements.ts';
import { isRelic } from '../content/rewards.ts';
import { SKILLS, type SkillId } from '../content/skills.ts';
import { spell } from '../rules/commands.ts';
import { damageToBreak, foeStat, forecast, heroDefense, threat, victimsOf } from '../rules/queries/combat.ts';
import { armorOf, packOf, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { actorOf, experienceNeeded, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { championCell, positionOf, realmOf, tileHere, tileToward } from '../rules/queries/land.ts';
import { marketHere, priceHere, stockHere } from '../rules/queries/markets.ts';
import { offerOf } from '../rules/queries/offers.ts';
import { outfitPlan } from '../rules/queries/outfit.ts';
import { skillRefusal } from '../rules/queries/refusals.ts';
import { manaFor, restLeft, skillForecast, skillsOf, targetsOf } from '../rules/queries/skills.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import type { Battle, Foe, Hero, Market, View } from '../rules/view.ts';
import { objective, statesOf } from './describe.ts';
import { mapRows } from './map.ts';
import { menuOf } from './offers.ts';

function skillReport(view: View, hero: Hero, id: SkillId): object {
  const { name, text } = SKILLS[id];
  return { id, name, text, mana: manaFor(hero, id), readyIn: restLeft(view, hero, id) };
}

/** Each use of a skill that is open to the hero whose turn it is. */
function skillUses(view: View, battle: Battle): object[] {
  const hero = actorOf(view, battle);
  return skillsOf(hero).flatMap((skill) =>
    targetsOf(view, skill)
      .filter((target) => !skillRefusal(view, hero, skill, target))
      .map((target) => {
        const { hits, boons } = skillForecast(view, hero, skill, target);
        return {
          command: spell(view, { verb: 'skill', hero, skill, ...target }),
          hits: hits.map(({ foe, damage }) => ({ target: battle.foes.indexOf(foe) + 1, damage })),
          heals: boons.map(({ hero: { id }, health, mana }) => ({ hero: id, health, mana })),
        };
      }),
  );
}

function offerReport(view: View): object | null {
  const offer = offerOf(view);
  if (!offer) return null;
  const { title, options } = menuOf(view)!;
  const prizeAt = (at: number): object => {
    const { id, hero } = view.prizes[at]!;
    return { reward: id, type: isRelic(id) ? 'relic' : 'skill', hero: view.party[hero]!.id };
  };
  return {
    kind: offer.kind,
    title,
    options: options.map(({ number, label, text, barred }, at) => ({
      number,
      label,
      text,
      open: !barred,
      ...(offer.kind === 'reward' && prizeAt(at)),
    })),
  };
}

const marketReport = (view: View, { cell, kind, town, price }: Market): object => ({
  kind,
  town,
  price,
  ...positionOf(view, cell),
});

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
    skills: skillsOf(hero).map((id) => skillReport(view, hero, id)),
    relics: [...hero.relics],
    rallied: hero.rallied,
  };
}

function foeReport(view: View, battle: Battle, foe: Foe): object {
  const { name, kind, champion, level, health } = foe;
  const hero = actorOf(view, battle);
  const shown = (stat: Stat): number => Math.round(foeStat(foe, stat));
  const stats = { damage: shown('damage'), defense: shown('defense'), dodge: shown('dodge') };
  const facts = {
    name,
    kind,
    champion,
    level,
    health,
    maxHealth: foe.fullHealth,
    ...stats,
    build: foe.build,
    states: isStanding(foe) ? statesOf(view, foe) : [],
    escaped: foe.escaped,
  };
  if (!isStanding(foe)) return { ...facts, intent: null, forecasts: [] };
  const blows = victimsOf(view, foe).map((victim) => ({ hero: victim.id, ...threat(view, foe, victim) }));
  const forecasts = [undefined, ...spellsOf(view, hero)].map((spell) => ({
    spell: spell?.id ?? null,
    ...forecast(view, hero, foe, spell),
  }));
  return { ...facts, intent: { move: foe.move, blows, breaksAt: damageToBreak(foe) ?? null }, forecasts };
}

function championReport(view: View): object | null {
  const { id, name, epithet, kind, mechanic } = championOf(view);
  const cell = championCell(view);
  return cell < 0 ? null : { name, kind, level: championLevel(view), ...positionOf(view, cell), id, epithet, mechanic };
}

export const chartOf = (view: View): object => ({
  map: mapRows(view),
  markets: view.land.markets.map((market) => marketReport(view, market)),
  encounters: view.land.encounters.map(({ id, cell }) => ({ id, ...positionOf(view, cell) })),
});

export function reportOf(view: View): object {
  const { battle, land } = view;
  const market = marketHere(view);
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
      ambush: battle.ambush,
      skills: skillUses(view, battle),
    },
    market: market ? stockHere(view).map((item) => ({ ...item, cost: priceHere(view, item) })) : null,
    shop: market ? marketReport(view, market) : null,
    outfit: outfitPlan(view).map(({ verb, hero, item, gold }) => ({ verb, hero: hero.id, item: item.id, gold })),
    offer: offerReport(view),
  };
}
