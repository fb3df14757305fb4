// In danger, the bot plays each likely command one turn ahead on what it can see, and takes the best.
import { clamp } from '../../../engine/numbers.ts';
import { WAYS, apart, beside } from '../../../grid/area.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS, THROW_RANGE, type ItemId } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { allowedCommands, refusalOf, spell, type Command } from '../rules/commands.ts';
import { foresee, type Outlook } from '../rules/foresight.ts';
import { fieldOf } from '../rules/queries/combat.ts';
import { isGuardian, isUnaware, stepsTo } from '../rules/queries/foes.ts';
import { packedBy, toolsOf } from '../rules/queries/gear.ts';
import { harms } from '../rules/queries/ground.ts';
import { firstInLine } from '../rules/queries/targets.ts';
import type { View } from '../rules/view.ts';
import type { Plan } from './advice.ts';
import { ailmentsOf, appraise, costOfFight } from './appraisal.ts';
import type { Memory } from './memory.ts';
import { reasonFor } from './reasons.ts';
import { healingOf } from './worth.ts';

/** What spending each is reckoned to cost, in health. */
const PRICE = { arrow: 1.5, tool: 2, thrown: 6, magic: 11, leavingEarly: 12 } as const;
/** Health that the bot will give up to keep to its errand, and more for each turn of a standoff past the first few. */
const RESOLVE = { least: 0.6, calmTurns: 2, eachTurn: 1.5 } as const;
/** A fight that costs less is not worth a look in the pack. */
const DEAR_FIGHT = 8;
/** The least share of its price that an item keeps, however badly things stand. */
const LEAST_THRIFT = 0.15;
const DEATH = -1e6;
/** Poison or flames would finish the hero. */
const DOOM = -1e3;

function isTense(view: View, { command }: Plan): boolean {
  const { chart, hero, foes, threats } = view;
  if (threats.length > 0 || ailmentsOf(hero) > 0 || harms(hero, terrainAt(chart, hero.at))) return true;
  if (foes.some((foe) => !isUnaware(foe) || stepsTo(view, foe) <= 2)) return true;
  return command.verb === 'move' && harms(hero, terrainAt(chart, beside(chart, hero.at, command.way)));
}

/** Things are hoarded while the hero would come out of the fight in health, and not at all in the last one. */
function thriftOf(view: View, cost: number): number {
  const { hero, foes, depth } = view;
  if (depth === DEPTHS.length && foes.some(isGuardian)) return LEAST_THRIFT;
  return clamp((hero.health - cost) / (hero.fullHealth / 2), LEAST_THRIFT, 1);
}

function priceOfItem({ hero }: View, item: ItemId, thrift: number): number {
  if (ITEMS[item].splash) return PRICE.thrown * thrift;
  const healing = healingOf(hero, item);
  // Healing is as good after the fight, so only what is left of it is a bargain.
  return healing > 0 ? healing * (0.6 + 0.6 * thrift) : PRICE.magic * thrift;
}

function priceOf(view: View, command: Command, thrift: number): number {
  if (command.verb === 'use' || command.verb === 'throw') return priceOfItem(view, command.item, thrift);
  if (command.verb === 'shoot') return PRICE.arrow;
  return 'way' in command && command.verb !== 'move' ? PRICE.tool : 0;
}

function likelyCommands(view: View, isDear: boolean): Command[] {
  const { hero } = view;
  const aimed = WAYS.filter((way) => firstInLine(view, way));
  const commands: Command[] = [
    { verb: 'wait' },
    ...WAYS.map((way) => ({ verb: 'move' as const, way })),
    ...aimed.map((way) => ({ verb: 'shoot' as const, way })),
  ];
  for (const verb of toolsOf(hero)) {
    if (verb !== 'blink') commands.push(...aimed.map((way) => ({ verb, way })));
    else if (isDear || view.threats.length > 0) commands.push(...WAYS.map((way) => ({ verb, way })));
  }
  for (const item of isDear ? packedBy(hero) : []) {
    if (!ITEMS[item].splash) commands.push({ verb: 'use', item });
    else for (const way of aimed) commands.push(...throwsAt(view, item, way));
  }
  return commands.filter((command) => !refusalOf(view, command));
}

/** At the monster, and just past one alongside, which keeps the splash off the hero. */
function throwsAt(view: View, item: ItemId, way: number): Command[] {
  const steps = stepsTo(view, firstInLine(view, way)!);
  if (steps > THROW_RANGE) return [];
  const squares = steps === 1 && ITEMS[item].splash!.wide ? 2 : undefined;
  return [{ verb: 'throw', item, way, squares }];
}

function worthOf(outlook: Outlook): number {
  const { hero, isFatal, leaves } = outlook;
  if (leaves) return hero.health - PRICE.leavingEarly;
  // With the phoenix charm it is not quite the end.
  if (isFatal) return DEATH + hero.health;
  return appraise(outlook) + (ailmentsOf(hero) >= hero.health ? DOOM : 0);
}

/** Nothing is near, nothing is in line, and the errand leads to no harm, so there is nothing to look for. */
function isUneventful(view: View, { hero, events, monsters }: Outlook): boolean {
  if (view.threats.length > 0 || ailmentsOf(hero) > 0 || events.some(({ type }) => type === 'hurt')) return false;
  if (monsters.some(({ at, aim }) => aim.length > 0 || apart(view.chart, at, hero.at) <= 1)) return false;
  return WAYS.every((way) => !firstInLine(view, way));
}

export function weigh(view: View, { standoff }: Memory, errand: Plan): Plan {
  if (!isTense(view, errand)) return errand;
  const planned = foresee(view, errand.command);
  if (planned.leaves || isUneventful(view, planned)) return errand;
  const cost = costOfFight(fieldOf(view)) + ailmentsOf(view.hero);
  const thrift = thriftOf(view, cost);
  // Waiting and eating end no standoff.
  const getsOn = errand.command.verb !== 'wait' && errand.command.verb !== 'use';
  const resolve = RESOLVE.least + (getsOn ? RESOLVE.eachTurn * Math.max(0, standoff - RESOLVE.calmTurns) : 0);
  // No standoff is worth a death.
  let best = { command: errand.command, outlook: planned, worth: worthOf(planned) + Math.min(resolve, -DOOM / 2) };
  const tried = new Set([spell(errand.command)]);
  const consider = (command: Command): void => {
    if (tried.has(spell(command))) return;
    tried.add(spell(command));
    const outlook = foresee(view, command);
    const worth = worthOf(outlook) - priceOf(view, command, thrift);
    if (worth > best.worth) best = { command, outlook, worth };
  };
  likelyCommands(view, cost >= Math.min(DEAR_FIGHT, view.hero.health / 2)).forEach(consider);
  if (best.worth < DOOM / 2)
    allowedCommands(view)
      .filter((command) => !('number' in command))
      .forEach(consider);
  return { command: best.command, why: reasonFor(view, best.command, best.outlook, errand, planned) };
}
