// After a death: what could have been known one step before it, and what was safe instead.
import type { Cell } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import { count } from '../../../strings/prose.ts';
import { Lairs } from '../rules/queries/lairs.ts';
import { noTreasure } from '../rules/queries/loot.ts';
import { here } from '../rules/queries/places.ts';
import { Solver, type Plan } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import type { Namer } from './names.ts';
import { explain } from './proofs.ts';

/** A view from which the hints will not go collecting. */
function withoutLoot(view: View): View {
  const emptied = { ...here(view), arrows: 0, treasure: noTreasure() };
  return { ...view, places: { ...view.places, [view.at]: emptied }, leftBehind: 0 };
}

export class PostMortem {
  /** The view from the last place where the player was alive. Places are named from there. */
  readonly before: View;
  readonly lairs: Lairs;
  private readonly fatal: Cell;
  private readonly hadHowled: boolean;
  private readonly plan: Plan;

  constructor(view: View) {
    const solver = new Solver();
    this.before = { ...view, at: view.cameFrom, outcome: 'playing', revealed: undefined };
    this.fatal = view.at;
    // With an arrow in hand, what was left lying about is beside the point.
    this.plan = solver.plan(view.quiver > 0 ? withoutLoot(this.before) : this.before);
    const reasoner = solver.reasonerFor(this.before);
    this.hadHowled = reasoner.howls.has(view.at);
    this.lairs = new Lairs(this.before, reasoner);
  }

  tell(name: Namer): Line[] {
    return [
      [this.whatWasKnown(name), 'warn'],
      [this.whatWasSafe(name), 'good'],
    ];
  }

  private whatWasKnown(name: Namer): string {
    const { before, lairs, fatal } = this;
    const verdict = lairs.verdictOf(fatal);
    if (this.hadHowled) return 'You had heard it howl, and a wounded monster kills half the time.';
    if (verdict === 'was-deadly') return 'That cave had held a monster, and nothing had proven it dead.';
    if (verdict !== 'deadly') return 'The smell was strong, and that step was a gamble.';
    const proof = explain(before, name, lairs.proofOf(fatal)).replace(/\bhere\b/, 'where you stood');
    return `That cave was sure to hold a monster: ${proof}.`;
  }

  private whatWasSafe(name: Namer): string {
    const { before } = this;
    const { purpose, command, target, stepsLeft } = this.plan;
    switch (purpose) {
      case 'collect':
        return `Safe instead: take what lay ${stepsLeft === 0 ? 'at your feet' : `in ${name(target)}`}.`;
      case 'explore':
        return `Safe instead: go to ${name(target)}.`;
      case 'leave':
        return 'Safe instead: the way out was already open.';
      case 'smell-again':
        return `Safe instead: smell ${name(target)} again, after the kill.`;
      case 'shoot':
        if (stepsLeft > 0) return `Safe instead: shoot toward ${name(target)}.`;
        return `Safe instead: ${command}, with ${count(before.quiver, 'arrow')} in hand.`;
      case 'gamble':
        if (before.fair) return 'Nothing was safe by then: too many arrows had gone on needless shots.';
        return 'Nothing was safe by then. This dungeon needed luck.';
    }
  }
}
