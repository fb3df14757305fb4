// Fights a trivial monster out with plain blows. Whatever calls for a decision is handed back to the player.
import type { Stride } from '../../../engine/controls.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { WAYS, apart, wayTo } from '../../../grid/area.ts';
import { capital } from '../../../strings/prose.ts';
import { CONDITIONS } from '../content/conditions.ts';
import { terrainAt } from '../content/terrain.ts';
import { spell, type Command } from '../rules/commands.ts';
import { foresee } from '../rules/foresight.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { fieldOf, woundFrom, woundFromBlow } from '../rules/queries/combat.ts';
import { isComing, isFleeing, isGuardian, isOffBalance, keepsItsDistance, stepsTo } from '../rules/queries/foes.ts';
import { forecast, riposteOf } from '../rules/queries/forecast.ts';
import { killsIn } from '../rules/queries/score.ts';
import { targetOf } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { oneOf, theName } from '../text/describe.ts';
import { harmOfStaying } from '../text/warnings.ts';
import { isPressing } from './menace.ts';
import type { Journey } from './journey.ts';
import { pathTo } from './paths.ts';

/** A fight is trivial while it costs no more than this share of the health that the hero began it with. */
const TRIVIAL_SHARE = 0.25;
/** Turns after which a fight that is going nowhere is given up. */
const PATIENCE = 25;
/** Turns to wait for a hunter that has gone out of sight, round a corner on its way. */
const LONGEST_ABSENCE = 5;

const wayToStrike = (view: View, foe: Monster): number | undefined =>
  WAYS.find((way) => targetOf(view, way)?.foe.id === foe.id);

/** It will step up by itself, which gives the hero the first blow. */
const closesIn = (foe: Monster): boolean => isComing(foe) && !keepsItsDistance(foe) && !isOffBalance(foe);

/** An estimate of the health that killing it will take from here on. */
function costOf(view: View, foe: Monster): number {
  const { takes, blowsToKill } = forecast(view, foe);
  const { pace, bites = [], shoots } = breedOf(foe);
  const riposte = riposteOf(view, foe);
  const isOutOfReach = wayToStrike(view, foe) === undefined;
  const strikesFirst = isOutOfReach && !foe.asleep && !isOffBalance(foe) && (pace === 'fast' || !closesIn(foe));
  const answers = blowsToKill === 1 ? 0 : takes + (blowsToKill - 2) * riposte;
  const shots = shoots && isOutOfReach && !foe.asleep ? Math.ceil((stepsTo(view, foe) - 1) / shoots.reload) : 0;
  const missiles = shots * woundFrom(view.hero, shoots?.damage ?? 0, 'missile');
  const wounds = answers + missiles + (strikesFirst ? woundFromBlow(fieldOf(view), foe, 'blow') : 0);
  const poison = sumOf(bites, (bite) => (bite.does === 'poison' ? bite.turns * CONDITIONS.poisoned.damage! : 0));
  return wounds > 0 ? wounds + poison : 0;
}

/** One after another, with each of those that wait landing a blow for every one that the hero strikes. */
function costOfAll(view: View, foes: readonly Monster[]): number {
  let blowsSoFar = 0;
  return sumOf(foes, (foe) => {
    const meanwhile = blowsSoFar * Math.max(riposteOf(view, foe), breedOf(foe).shoots?.damage ?? 0);
    blowsSoFar += forecast(view, foe).blowsToKill;
    return meanwhile + costOf(view, foe);
  });
}

function reasonToHandBack(view: View, foe: Monster, allowance: number): string | undefined {
  const name = capital(theName(foe));
  if (view.threats.length > 0) return 'Squares are marked for a big attack: the next move is yours.';
  const doom = harmOfStaying(view);
  if (doom) return doom;
  if (isGuardian(foe)) return `${name} is no trivial fight.`;
  const others = view.foes.filter((other) => other !== foe && isPressing(view, other));
  const [second] = others;
  if (second && (others.some(isGuardian) || costOfAll(view, [foe, ...others]) > allowance)) {
    const other = oneOf(second) === oneOf(foe) ? 'another' : oneOf(second);
    return `There is more than one threat: ${oneOf(foe)} and ${other}.`;
  }
  if (breedOf(foe).bursts === 'fire') return `${name} dies in a burst of fire, so choose your ground.`;
  if (isFleeing(foe) && wayToStrike(view, foe) === undefined) return `${name} is running away.`;
  const cost = costOf(view, foe);
  if (cost <= Math.max(0, allowance)) return undefined;
  return `${name} is no trivial fight: killing it would cost about ${cost} of your ${view.hero.health} health.`;
}

/** A blow if it is in reach, a wait if it is coming, or else a step toward it. */
function nextMove(view: View, foe: Monster): Command | undefined {
  const { chart, hero } = view;
  const way = wayToStrike(view, foe);
  if (way !== undefined) return { verb: 'move', way };
  // No path ends inside a wall, so one to a drifter there ends beside it.
  const reach = terrainAt(chart, foe.at).solid ? 1 : 0;
  const others = view.foes.filter((other) => other !== foe);
  const path = pathTo({ ...view, foes: others }, (cell) => apart(chart, cell, foe.at) === reach, new Set());
  if (closesIn(foe)) {
    const later = foresee(view, { verb: 'wait' }).monsters.find(({ id }) => id === foe.id);
    const comesNearer = !later || apart(chart, later.at, hero.at) < stepsTo(view, foe);
    // A slow one may be resting this turn, and stepping up would give it the first blow.
    if (comesNearer || path?.cells.length === 2 - reach) return { verb: 'wait' };
  }
  if (!path || path.obstacle) return undefined;
  return { verb: 'move', way: wayTo(chart, hero.at, path.cells[0]!) };
}

function awaitReturn(view: View, { quarrySeen }: Journey): Stride {
  const { hero, turn, foes } = view;
  const wasComing = hero.last === 'wait' && turn - quarrySeen <= LONGEST_ABSENCE;
  const isCalm =
    !foes.some((foe) => isPressing(view, foe)) && foresee(view, { verb: 'wait' }).hero.health >= hero.health;
  return wasComing && isCalm ? { command: 'wait' } : { stop: 'You have lost sight of it.' };
}

export function fightOn(view: View, journey: Journey): Stride {
  const { hero, turn } = view;
  if (journey.quarry === undefined) return { stop: 'No monster is in sight.' };
  const foe = view.foes.find(({ id }) => id === journey.quarry);
  if (!foe) return killsIn(view) > journey.kills ? { stop: '' } : awaitReturn(view, journey);
  journey.quarrySeen = turn;
  if (turn - journey.turn >= PATIENCE) return { stop: `${capital(theName(foe))} will not be brought to a fight.` };

  const allowance = Math.floor(journey.health * TRIVIAL_SHARE) - (journey.health - hero.health);
  const reason = reasonToHandBack(view, foe, allowance);
  if (reason) return { stop: reason };
  const command = nextMove(view, foe);
  if (!command) return { stop: `You know no safe way to ${theName(foe)}.` };
  const outlook = foresee(view, command);
  if (outlook.isFatal) return { stop: 'The next turn could kill you.' };
  const loss = hero.health - outlook.hero.health;
  if (loss > Math.max(0, allowance)) return { stop: `The next turn would cost you ${loss} more health.` };
  return { command: spell(command) };
}
