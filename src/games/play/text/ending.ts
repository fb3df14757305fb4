import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count } from '../../../strings/prose.ts';
import { explain, placeName } from '../bot/bot.ts';
import { noTreasure } from '../content/presets.ts';
import { followHints } from '../rules/par.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import { things } from './narration.ts';

/** Par means playing the whole dungeon again, which on a larger one would hold up the end screen. */
const LARGEST_WITH_PAR = 10_000;

/** What could have been known one step before the end, and what was safe instead. Places are named from there. */
function postMortem(view: View): Line[] {
  const before: View = { ...view, at: view.cameFrom, outcome: 'playing', revealed: undefined };
  const solver = new Solver();
  const mind = solver.reasoner(before);
  const known = mind.howls.has(view.at)
    ? 'You had heard it howl, and a wounded monster kills half the time.'
    : mind.verdict(view.at) === 'deadly'
      ? `That cave was sure to hold a monster: ${explain(before, mind.proof(view.at)).replace(/\bhere\b/, 'where you stood')}.`
      : 'The smell was strong, and nothing had proven that way safe.';

  // With an arrow in hand, what was left lying about is beside the point.
  const emptied = { ...view.places[before.at]!, arrows: 0, treasure: noTreasure() };
  const { aim, command, target, steps } = solver.plan(
    view.quiver > 0 ? { ...before, places: { ...view.places, [before.at]: emptied }, leftBehind: 0 } : before,
  );
  const name = placeName(before, target);
  const instead = {
    collect: `Safe instead: take what lay ${steps === 0 ? 'at your feet' : `in ${name}`}.`,
    explore: `Safe instead: ${name} of where you stood.`,
    leave: 'Safe instead: the way out was already open.',
    'smell-again': `Safe instead: smell ${name} again, after the kill.`,
    shoot:
      steps === 0
        ? `Safe instead: ${command}, with ${count(view.quiver, 'arrow')} in hand.`
        : `Safe instead: shoot toward ${name}.`,
    gamble: view.fair
      ? 'Nothing was safe by then: too many arrows had gone on needless shots.'
      : 'Nothing was safe by then. This dungeon needed luck.',
  }[aim];
  return [
    [known, 'warn'],
    [instead, 'good'],
  ];
}

function parLines(view: View): Line[] {
  const { dungeon } = view.revealed!;
  const par = dungeon.exits.length <= LARGEST_WITH_PAR ? followHints(dungeon, view.options) : undefined;
  const against = (amount?: number): string => (par?.won ? `, par ${amount}` : '');
  return [[`Shots: ${view.shots}${against(par?.shots)}`], [`Steps: ${view.moves}${against(par?.moves)}`]];
}

export function ending(view: View): Ending {
  const haul: Line = [`Haul: ${things({ arrows: 0, treasure: view.haul }) || 'nothing'}.`, 'treasure'];
  const slain: Line = [`Slain: ${view.slain} of ${view.options.difficulty}`];
  if (view.outcome === 'won')
    return { headline: 'You are the Dungeon Master!', story: [haul, slain, ...parLines(view)] };
  return { headline: 'You were eaten.', story: [...postMortem(view), haul, ...parLines(view)] };
}
