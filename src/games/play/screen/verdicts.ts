// Where the reasoner's work reaches the screen: in the overlay, and in the question before a fatal step.
import type { Cell } from '../../../caves/maze.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Actor, Look } from '../../../engine/scene.ts';
import { Lairs, type Verdict } from '../rules/queries/lairs.ts';
import { here, holdsLivingMonster } from '../rules/queries/places.ts';
import { Solver } from '../rules/queries/solver.ts';
import { tracesOf } from '../rules/queries/traces.ts';
import type { View } from '../rules/view.ts';

const VERDICTS: Readonly<Record<Verdict, Look>> = {
  safe: 'verdict:good=safe',
  doubtful: 'verdict:warn=maybe',
  deadly: 'verdict:danger=DEATH',
  'was-deadly': 'verdict:monster=DEATH?',
};

export class Verdicts {
  private readonly solver = new Solver();
  /** Only a new entry in the journal can change them. */
  private shown?: { entries: number; actors: Actor[] };

  /** A word on each way on. */
  overlay(view: View): Actor[] {
    const entries = view.journal.length;
    if (this.shown?.entries === entries) return this.shown.actors;
    const lairs = this.lairs(view);
    const unvisited = [...tracesOf(view).frontier].filter((cell) => cell !== view.daylight);
    const actors = unvisited.map((cell) => actorAt(view.options, cell, VERDICTS[lairs.verdictOf(cell)]));
    this.shown = { entries, actors };
    return actors;
  }

  /** Why a step next door should be asked about. A proof comes without its reason, which would be a hint. */
  dangerIn(view: View, cell: Cell): string | undefined {
    const place = view.places[cell];
    const mark = view.marks[cell];
    if (mark === 'monster') return 'You marked a monster';
    // A monster next door always smells strong, so most steps need no reasoning.
    if (here(view).smell !== 'strong') return undefined;
    if (place) return holdsLivingMonster(place) ? 'You left a wounded monster' : undefined;
    if (!mark && tracesOf(view).traceAt(cell) === 'howl') return 'You heard a wounded monster';
    const verdict = this.lairs(view).verdictOf(cell);
    if (verdict === 'was-deadly') return 'Unless an arrow has found it, there is a monster';
    return verdict === 'deadly' ? 'There is sure to be a monster' : undefined;
  }

  private lairs(view: View): Lairs {
    return new Lairs(view, this.solver.reasonerFor(view));
  }
}
