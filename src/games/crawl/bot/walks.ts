import type { Smell } from '../../../caves/smell.ts';
import type { Stride } from '../../../engine/controls.ts';
import { apart, bearingOf, wayTo } from '../../../grid/area.ts';
import { capital, listed } from '../../../strings/prose.ts';
import { CONDITIONS } from '../content/conditions.ts';
import { BELL } from '../content/depths.ts';
import { slotOf, type ItemId } from '../content/items.ts';
import { CODE } from '../content/terrain.ts';
import { SHRINE_WIDTH } from '../content/vaults.ts';
import { spell, type Command } from '../rules/commands.ts';
import { foresee } from '../rules/foresight.ts';
import { isUnaware, staysPut, stepsTo } from '../rules/queries/foes.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { causeName, howOften, introduced, oneOf } from '../text/describe.ts';
import { harmOfStaying } from '../text/warnings.ts';
import type { Errand } from './errands.ts';
import type { Memory } from './memory.ts';
import { isHarmless, roamersReach } from './menace.ts';
import { isAttraction, journeyFrom, type Journey } from './journey.ts';

/** Steps within which a monster that can give chase keeps a walk from starting, and stops one if it is gaining. */
const TOO_CLOSE = { toStart: 2, gaining: 4 } as const;

/** A stop whose reason is plain to see. */
const NO_COMMENT = '';

/** How things should still stand at the next stride. */
interface Expected {
  health: number;
  smell: Smell;
  bell: string | undefined;
  /** Steps to the nearest chaser. */
  lead: number;
}

function nearestChaser({ foes }: View): Monster | undefined {
  return foes.find((foe) => !staysPut(foe) && !isHarmless(foe));
}

/** It changes when the bell stirs and each time that it tolls. */
function bellNews({ bell }: View): string | undefined {
  if (bell.tolls > 0) return `the bell has tolled ${howOften(bell.tolls)}`;
  return bell.turns <= BELL.warning ? 'the bell will soon toll' : undefined;
}

function expectedAfter(view: View): Expected {
  const { hero } = view;
  const chaser = nearestChaser(view);
  // Poison is no news, and stopping would not help.
  const poison = hero.conditions.poisoned ? CONDITIONS.poisoned.damage! : 0;
  const lead = chaser ? stepsTo(view, chaser) : Infinity;
  return { health: hero.health - poison, smell: view.strongestSmell, bell: bellNews(view), lead };
}

/**
 * One automatic walk, which the controls and the text commands expand into plain commands. It stops at any news, and
 * asks less of a fresh start, so that a player who has seen why it stopped can go on.
 */
export class Walk {
  /** Gear that the last stride picked up. It ends the walk, since it calls for a choice. */
  found?: ItemId;
  private readonly errand: Errand;
  private readonly journey: Journey;
  private expected?: Expected;

  constructor(view: View, errand: Errand) {
    this.errand = errand;
    this.journey = journeyFrom(view);
  }

  next(view: View, memory: Memory): Stride {
    const reason = this.reasonToStop(view);
    if (reason !== undefined) return { stop: reason };

    this.expected = expectedAfter(view);
    const stride = this.stride(view, memory);
    if ('command' in stride || this.errand.isFight) return stride;
    // If a wanderer is all that stops it, there may be a way round.
    const reach = roamersReach(view);
    for (const cell of reach) this.journey.shunned.add(cell);
    return reach.length > 0 ? this.stride(view, memory) : stride;
  }

  private stride(view: View, memory: Memory): Stride {
    const { chart, hero } = view;
    const plan = this.errand(view, memory, this.journey);
    if (Array.isArray(plan)) return stepTo(view, plan[0]!);
    if ('stop' in plan || plan.command !== 'take') return plan;
    const stride = unlessItHurts(view, { verb: 'take' });
    const item = chart.items[hero.at]!;
    if ('command' in stride && slotOf(item)) this.found = item;
    return stride;
  }

  private reasonToStop(view: View): string | undefined {
    const { expected, journey } = this;
    if (view.depth !== journey.depth || view.outcome !== 'playing') return NO_COMMENT;
    if (this.errand.isFight) return undefined;
    const doom = harmOfStaying(view);
    if (doom) return doom;
    if (!expected) return reasonNotToStart(view);
    const news = [dangerTo(view, expected) ?? strangersIn(view, journey), attractionIn(view, journey)];
    if (view.strongestSmell !== expected.smell) news.push(`the smell is ${view.smell}`);
    if (bellNews(view) !== expected.bell) news.push(bellNews(view));
    if (news.some(Boolean)) return `You stop: ${news.filter(Boolean).join('; ')}.`;
    return this.found ? NO_COMMENT : undefined;
  }
}

export function reasonNotToStart(view: View): string | undefined {
  const chaser = nearestChaser(view);
  return chaser && stepsTo(view, chaser) <= TOO_CLOSE.toStart ? `Not with ${oneOf(chaser)} so close.` : undefined;
}

/** A chaser that only keeps pace is no news, so that the hero can run for the stairs ahead of it. */
function dangerTo(view: View, expected: Expected): string | undefined {
  const chaser = nearestChaser(view);
  if (chaser) {
    const lead = stepsTo(view, chaser);
    const isGaining = lead <= TOO_CLOSE.gaining && lead < expected.lead && !isUnaware(chaser);
    if (isGaining || lead <= TOO_CLOSE.toStart) return `${introduced(chaser)} is close`;
  }
  return view.hero.health < expected.health ? 'you are being hurt' : undefined;
}

function strangersIn({ foes }: View, { met }: Journey): string | undefined {
  const strangers = foes.filter((foe) => !met.has(foe.id) && (foe.elite || !isHarmless(foe)));
  return strangers.length > 0 ? `you see ${listed([...new Set(strangers.map(introduced))])}` : undefined;
}

function attractionIn({ chart, hero }: View, { attractions }: Journey): string | undefined {
  const isPointedOut = (cell: number): boolean =>
    attractions.some((old) => chart.terrain[old] === chart.terrain[cell] && apart(chart, old, cell) <= SHRINE_WIDTH);
  const found = chart.sight.find((cell) => isAttraction(chart.terrain[cell]) && !isPointedOut(cell));
  if (found === undefined) return undefined;
  const what = chart.terrain[found] === CODE.stall ? 'there is a stall' : 'there are altars, with one prize to take,';
  return `${what} ${bearingOf(chart, hero.at, found)}`;
}

/** Poison and burning hurt whatever the hero does, so they stop a walk only when they would kill. */
function unlessItHurts(view: View, command: Command): Stride {
  const { events, isFatal } = foresee(view, command);
  if (isFatal) return { stop: 'The next turn could kill you.' };
  const wound = events.filter((event) => event.type === 'hurt').find(({ cause }) => !(cause in CONDITIONS));
  if (wound) return { stop: `You stop: going on would cost ${wound.damage} health, to ${causeName(wound.cause)}.` };
  return { command: spell(command) };
}

function stepTo(view: View, cell: number): Stride {
  const way = wayTo(view.chart, view.hero.at, cell);
  const target = targetOf(view, way);
  if (target) return { stop: `${capital(oneOf(target.foe))} is in the way.` };
  return unlessItHurts(view, { verb: 'move', way });
}
