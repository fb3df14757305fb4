import type { Advice, Bot } from '../../../engine/game.ts';
import { listed } from '../../../strings/prose.ts';
import { LEVELS, MOST_LIVES, waveCount } from '../content/levels.ts';
import { PLANTS, type Behaviour, type PlantKind } from '../content/plants.ts';
import { spell } from '../rules/commands.ts';
import { canBuy, isInStock } from '../rules/queries/plants.ts';
import type { Lawn, Options, View } from '../rules/view.ts';
import { fortifications, nextInvestment, outgrown } from './building.ts';
import { lossIn } from './forecast.ts';
import { firepowerOf, lanesOf, type Lane, type Planting } from './lanes.ts';
import type { Memory } from './memory.ts';
import { rescuesFor, type Rescue } from './rescues.ts';
import { betterSeeds } from './seeds.ts';

/** From one action to the next, which keeps it to what a person can do. */
const REACTION_TICKS = 4;
/** A try at a level takes about this many steps at most. */
const STEPS_A_TRY = 4000;

/** What follows "The Pipper" in a hint. */
const REASONS: Readonly<Record<Behaviour['type'], string>> = {
  shoot: 'adds the firepower that this row lacks',
  'make-sun': 'pays for everything else, so grow it early',
  block: 'will hold zombies up under fire',
  explode: 'will thin a crowd that would break through',
  trap: 'will be armed by the time a zombie treads here',
  swallow: 'can swallow what is too tough to shoot down',
  shine: 'keeps fog off three rows, and hurries the plants around it',
  prick: 'will wear down all who cross it',
  lob: 'gets over doors, and hits several at once',
  push: 'will win this row some time',
};

function wait(why: string): Advice {
  return { command: 'tick', why };
}

function buy({ kind, row, col, why }: Planting): Advice {
  const { name, behaviour } = PLANTS[kind];
  return { command: spell({ verb: 'plant', kind, row, col }), why: `The ${name} ${why ?? REASONS[behaviour.type]}.` };
}

function saveFor({ kind, row }: Planting): Advice {
  return wait(`Save your sun for the ${PLANTS[kind].name} that row ${row} needs.`);
}

/** Only one row is in trouble, and its best answer would do as well a little later. */
function canPutOff(rescues: Rescue[]): boolean {
  const best = rescues[0]!;
  return best.canWait && rescues.every(({ row }) => row === best.row);
}

/** A lesser rescue now beats the best one later, as long as it is more than half as good. */
function rescue(lawn: Lawn, rescues: Rescue[]): Advice {
  const best = rescues[0]!;
  const affordable = rescues.find(({ kind, worth }) => canBuy(lawn, kind) && worth > best.worth / 2);
  return affordable ? buy(affordable) : saveFor(best);
}

/** Sun kept back for a bomb, once the waves are big enough to call for one. */
function bombReserve(lawn: Lawn): number {
  const isLate = lawn.wave >= waveCount(lawn.level) - 1;
  return isLate && isInStock(lawn, 'bomb') ? PLANTS.bomb.price : 0;
}

function fortify(lawn: Lawn, lanes: Lane[], spareSun: number): Advice {
  const planting = fortifications(lawn, lanes).find(({ kind }, rank) => {
    // A lesser shooter is no reason to stop saving for the best one.
    const isLesserShooter = rank > 0 && firepowerOf(kind) > 0;
    return !isLesserShooter && PLANTS[kind].price <= spareSun;
  });
  if (planting) return buy(planting);
  const plain = outgrown(lawn, lanes);
  if (!plain) return wait('The lawn will hold for now. Let the sun build up.');
  return { command: spell({ verb: 'dig', ...plain }), why: 'You have sun to spare, and no room for a better shooter.' };
}

/** Sun goes first to a row that is losing, then to sun-makers and lamps, and what is left to defences for later waves. */
function spend(lawn: Lawn): Advice {
  const lanes = lanesOf(lawn);
  const losses = lanes.map((lane) => lossIn(lane));
  const rescues = rescuesFor(lawn, lanes, losses);
  const investment = nextInvestment(lawn, lanes, losses);
  const canGrow = investment !== undefined && canBuy(lawn, investment.kind);

  if (rescues.length > 0) return canGrow && canPutOff(rescues) ? buy(investment) : rescue(lawn, rescues);
  if (canGrow) return buy(investment);
  if (investment && isInStock(lawn, investment.kind)) return saveFor(investment);
  const reserve = investment ? PLANTS[investment.kind].price : 0;
  return fortify(lawn, lanes, lawn.sun - bombReserve(lawn) - reserve);
}

function plan({ lawn, options }: View): Advice {
  if (lawn.result) return wait('The lawn is being cleared.');
  const mustCollect = lawn.tokens.length > 0 && !options.autoCollect;
  if (mustCollect) return { command: 'collect', why: 'Pick the sun up before it fades.' };
  const canBuyAny = lawn.seeds.some((kind) => canBuy(lawn, kind));
  return canBuyAny ? spend(lawn) : wait('You cannot buy anything yet.');
}

/** How it plays with whatever seeds were brought. */
export function playOn(view: View, { lastActionTick }: Memory): Advice {
  const advice = plan(view);
  if (advice.command === 'tick' || lastActionTick === null) return advice;
  const isTooSoon = view.lawn.clock - lastActionTick < REACTION_TICKS;
  return isTooSoon ? wait(`In a moment: ${advice.command}. ${advice.why}`) : advice;
}

function namesNotIn(kinds: PlantKind[], others: PlantKind[]): string {
  return listed(kinds.filter((kind) => !others.includes(kind)).map((kind) => PLANTS[kind].name));
}

function advise(view: View, memory: Memory): Advice {
  const kinds = view.lawn.result ? undefined : betterSeeds(view.lawn);
  if (!kinds) return playOn(view, memory);
  const said = `bring ${namesNotIn(kinds, view.lawn.seeds)}, and leave ${namesNotIn(view.lawn.seeds, kinds)}`;
  return { command: spell({ verb: 'bring', kinds }), said, why: 'That suits this lawn and its zombies better.' };
}

export function bot(): Bot<View, Memory> {
  return { advise };
}

/** With no limit of lives, it allows more failures than any limit would. */
export function stepLimit({ lives }: Options): number {
  const failures = lives ?? MOST_LIVES + 1;
  return STEPS_A_TRY * (LEVELS.length + failures);
}
