import { flight } from '../../../../caves/flight.ts';
import type { KnownMap } from '../../../../caves/known-map.ts';
import type { Cell } from '../../../../caves/maze.ts';
import type { Shot } from '../view.ts';
import type { Era, Facts } from './facts.ts';

type ShotClue = Shot & { era: Era };

/**
 * Draws facts from shots. An arrow is followed over the known map. Where it flies off that map it waits, and is
 * followed further once that place is known, so that a shot into the dark can place a monster many steps later.
 */
export class ShotClues {
  /** Places in or through which a wounded monster was last heard. */
  readonly howls = new Set<Cell>();
  private readonly map: KnownMap;
  private readonly facts: Facts;
  private readonly onKillPlaced: (cell: Cell, era: Era) => void;
  /** By the unvisited place where their known flight ends. */
  private readonly waiting = new Map<Cell, ShotClue[]>();

  constructor(map: KnownMap, facts: Facts, onKillPlaced: (cell: Cell, era: Era) => void) {
    this.map = map;
    this.facts = facts;
    this.onKillPlaced = onKillPlaced;
  }

  add({ at, aim, distance, result }: Shot): void {
    const { era } = this.facts;
    if (result === 'kill') this.facts.noteKill();
    this.follow({ at, aim, distance, result, era });
  }

  /** Follows the arrows that wait at a place of which more is now known. */
  resumeAt(cell: Cell): void {
    const shots = this.waiting.get(cell);
    if (!shots) return;
    this.waiting.delete(cell);
    for (const shot of shots) this.follow(shot);
  }

  private follow(shot: ShotClue): void {
    const { map } = this;
    const { path, end, cavesLeft } = flight(map.shape, (cell) => map.exitsAt(cell), shot.at, shot.aim, shot.distance);
    if (end === 'lost') return;
    const last = path.at(-1)!;
    // Only a cave can hold a monster, so an arrow with one cave to go stops at a place that has held one.
    const mustHaveStopped = cavesLeft === 1 && this.facts.wasEverOccupied(last);
    if (end === 'landed' || mustHaveStopped) return this.readLanding(shot, last);

    this.waiting.set(last, [...(this.waiting.get(last) ?? []), shot]);
    if (cavesLeft === 1) this.readLastStretch(shot, last);
  }

  /** The place is either the cave where the arrow landed or a tunnel on the way. A miss or a kill leaves both empty. */
  private readLastStretch({ at: from, result, era }: ShotClue, cell: Cell): void {
    if (result === 'miss') this.facts.proveEmpty(cell, era, { by: 'miss', from });
    else if (result === 'kill') this.facts.proveEmpty(cell, era + 1, { by: 'kill', from });
    else if (!this.facts.isSafe(cell)) this.howls.add(cell);
  }

  private readLanding(shot: ShotClue, cave: Cell): void {
    const { at: from, result, era } = shot;
    this.readLastStretch(shot, cave);
    if (result === 'miss') return;
    if (result === 'kill') {
      this.facts.placeKill(cave, era);
      this.onKillPlaced(cave, era);
    }
    this.facts.proveOccupied(cave, era, { by: 'howl', from });
  }
}
