// What the bot does with monsters in sight.
import type { Advice } from '../../../engine/game.ts';
import { WAYS, apart, beside, wayTo } from '../../../grid/area.ts';
import { cheapest } from '../../../grid/cheapest.ts';
import { BREEDS } from '../content/breeds.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import { TERRAINS, terrainAt } from '../content/terrain.ts';
import { blowOf, blowOn, forecast, shotOf } from '../rules/queries/combat.ts';
import { peril, threatAt } from '../rules/queries/danger.ts';
import { foeAt, isComing, isHunting, staysPut } from '../rules/queries/foes.ts';
import { harms } from '../rules/queries/ground.ts';
import { inLineOfFire, targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { advise, healingOf, use } from './kit.ts';
import type { Memory } from './memory.ts';

/** After this many turns in which nothing has happened, a monster that is not alongside is ignored. */
const PATIENCE = 8;
/** Arrows kept back from small fry. */
const SPARE_ARROWS = 3;

const nameOf = ({ breed }: Monster): string => BREEDS[breed].name;
const gap = ({ chart, hero }: View, foe: Monster): number => apart(chart, hero.at, foe.at);

/** Health that it would cost to cut down the hunters nearby, one after another. */
function priceOfFight(view: View): number {
  let blows = 0;
  let price = 0;
  for (const foe of view.foes) {
    if (!isHunting(foe) || gap(view, foe) > (isComing(foe) ? 3 : 1)) continue;
    const { blowsToKill, takes } = forecast(view, foe);
    price += takes * (blowsToKill - 1 + blows / 2);
    blows += blowsToKill;
  }
  return price;
}

function sidestep(view: View, why: string): Advice | undefined {
  const { chart, hero } = view;
  if (hero.conditions.held) return undefined;
  const crowding = (way: number): number =>
    view.foes.filter((foe) => apart(chart, foe.at, beside(chart, hero.at, way)) === 1).length +
    (terrainAt(chart, beside(chart, hero.at, way)).burns ? 0.5 : 0);
  const [way] = WAYS.filter((one) => {
    const cell = beside(chart, hero.at, one);
    const ground = terrainAt(chart, cell);
    return !ground.solid && !harms(hero, ground) && !targetOf(view, one) && threatAt(view, cell) === 0;
  }).sort((a, b) => crowding(a) - crowding(b));
  return way === undefined ? undefined : advise(view, { verb: 'move', way }, why);
}

export function dodge(view: View): Advice | undefined {
  const { chart, hero, foes } = view;
  const ground = terrainAt(chart, hero.at);
  if (ground.scorches && harms(hero, ground)) return sidestep(view, `Get out of the ${ground.name}.`);
  if (threatAt(view, hero.at) === 0) return undefined;
  const aiming = foes.filter(({ aim }) => aim.includes(hero.at));
  const [only] = aiming;
  if (only && aiming.length === 1 && gap(view, only) === 1 && blowOn(chart, foes, hero, only) >= only.health)
    return advise(
      view,
      { verb: 'move', way: wayTo(chart, hero.at, only.at) },
      `Kill the ${nameOf(only)} before it lands its attack.`,
    );
  return sidestep(view, 'A big attack is about to hit your square: step off the marks.');
}

function firstOf(view: View, items: readonly ItemId[], why: (name: string) => string): Advice | undefined {
  for (const item of items) {
    const advice = use(view, item, why(ITEMS[item].name));
    if (advice) return advice;
  }
  return undefined;
}

export function survive(view: View): Advice | undefined {
  const { hero, foes } = view;
  const danger = peril(view);
  if (danger < hero.health) return undefined;
  const cures = hero.pack
    .map(({ item }) => item)
    .filter((item) => healingOf(hero, item) > (foes.length > 0 ? danger : 0));
  const isHunted = foes.some(isHunting);
  const isSwayed = isHunted && foes.every(({ breed }) => !BREEDS[breed].guardian);
  const escapes: ItemId[] = isSwayed ? ['sleep', 'teleport', 'fear'] : isHunted ? ['teleport'] : [];
  return firstOf(view, [...cures, ...escapes], (name) => `The next turn could kill you: use the ${name}.`);
}

export function turnTheTide(view: View): Advice | undefined {
  const { hero, foes } = view;
  const price = priceOfFight(view);
  const isFinal = foes.some(({ breed }) => BREEDS[breed].guardian);
  if (price < hero.health * 0.6 && price < 25 && !(isFinal && price > 0)) return undefined;
  const isEngaged = foes.some((foe) => gap(view, foe) <= 2);
  const canBurn = foes.some((foe) => !foe.conditions.burning && !BREEDS[foe.breed].fireproof);
  const options: (ItemId | false)[] = [
    !isFinal && !hero.conditions.unseen && 'invisibility',
    'lightning',
    canBurn && 'flames',
    isEngaged && !hero.conditions.stony && 'stoneskin',
    !isFinal && isEngaged && 'sleep',
    isEngaged && foes.length > 1 && !hero.conditions.hasted && 'haste',
    !isFinal && foes.length > 1 && foes.every((foe) => !foe.conditions.held) && 'snares',
  ];
  return firstOf(
    view,
    options.filter((item) => item !== false),
    (name) => `A plain fight would cost about ${Math.round(price)} health: use the ${name}.`,
  );
}

export function strike(view: View): Advice | undefined {
  if (view.foes.length === 0) return undefined;
  const choices = WAYS.flatMap((way) => {
    const foe = targetOf(view, way)?.foe;
    return foe ? [{ way, foe, ...forecast(view, foe) }] : [];
  });
  const urgency = ({ foe, takes, blowsToKill }: (typeof choices)[number]): number =>
    (foe.asleep ? 0.1 : 1) * (takes / blowsToKill);
  const [best] = choices.sort((a, b) => urgency(b) - urgency(a));
  if (!best) return undefined;
  const { way, foe, blowsToKill, takes } = best;
  if (foe.asleep && takes * (blowsToKill - 1) >= view.hero.health / 2) return undefined;
  const outlook = blowsToKill === 1 ? 'one blow kills it' : `${blowsToKill} blows kill it`;
  return advise(view, { verb: 'move', way }, `Attack the ${nameOf(foe)}: ${outlook}.`);
}

export function shoot(view: View): Advice | undefined {
  const { chart, hero } = view;
  if (view.foes.length === 0) return undefined;
  for (const way of WAYS) {
    const [foe] = inLineOfFire(view, way);
    if (!foe || foe.asleep || shotOf(hero, foe) === 0) continue;
    const { shoots, bursts, gait, guardian } = BREEDS[foe.breed];
    const isSmallFry = foe.health <= blowOf(chart, hero) && !shoots && !bursts && !foe.loot;
    const isHoarding = !guardian && view.smell !== 'none' && hero.pouch.arrows <= SPARE_ARROWS;
    if (isSmallFry || isHoarding || (!shoots && (gait === 'rooted' || gait === 'wanders'))) continue;
    const advice = advise(view, { verb: 'shoot', way }, `Shoot the ${nameOf(foe)} while it cannot strike back.`);
    if (advice) return advice;
  }
  return undefined;
}

/** Lets a hunter come the last step, so that the hero strikes first, and goes for those that keep their distance. */
export function manoeuvre(view: View, { quietTurns }: Memory): Advice | undefined {
  const { chart, hero, foes } = view;
  if (quietTurns > PATIENCE || foes.length === 0 || threatAt(view, hero.at) > 0) return undefined;
  const keepsOff = (foe: Monster): boolean => {
    const { shoots, summons } = BREEDS[foe.breed];
    return foe.alert > 0 && Boolean((shoots && !shoots.holds) || (summons && foe.summoned < summons.times));
  };
  const comer = foes.find((foe) => isComing(foe) && !keepsOff(foe));
  const sniper = foes.find((foe) => keepsOff(foe) && (!staysPut(foe) || wayTo(chart, hero.at, foe.at) >= 0));
  if (comer && (!sniper || gap(view, comer) <= 2)) {
    const leavesWater = terrainAt(chart, hero.at).wet && gap(view, comer) > 2;
    return leavesWater
      ? undefined
      : { command: 'wait', why: `Let the ${nameOf(comer)} come to you, and strike first.` };
  }
  if (!sniper) return undefined;
  const toll = (cell: number): number => {
    const ground = terrainAt(chart, cell);
    const isClear = !ground.solid && !harms(hero, ground) && ground !== TERRAINS.stairs && threatAt(view, cell) === 0;
    return Number(isClear && apart(chart, cell, hero.at) <= PATIENCE && (cell === sniper.at || !foeAt(view, cell)));
  };
  const path = cheapest(chart, hero.at, toll, (cell) => cell === sniper.at);
  if (!path) return undefined;
  const way = wayTo(chart, hero.at, path[0]!);
  return advise(view, { verb: 'move', way }, `Close in on the ${nameOf(sniper)}, which fights from afar.`);
}
