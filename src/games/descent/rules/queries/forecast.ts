import type { Cell } from '../../../../caves/maze.ts';
import { isBeast, type KindId } from '../../content/kinds.ts';
import type { View } from '../view.ts';
import { possible } from './facts.ts';
import { deathOf } from './kit.ts';
import { noteOn } from './notes.ts';
import { groundOf } from './places.ts';
import { foilOf, landingOf, type Aim, type Foil, type Turn } from './shots.ts';
import { sketchOf } from './sketch.ts';

/** What a shot would come to, going by the chart and the marks. */
export type Forecast =
  | { is: 'wall' }
  | ({ cave: Cell; isBent: boolean } & (
      | { is: 'empty' | 'unknown' }
      | { is: 'hit' | 'no-beast'; kind: KindId; isSure: boolean }
      | { is: 'foiled'; kind: KindId; isSure: boolean; foil: Foil }
    ));

export function forecastOf(view: View, aim: Aim, turn: Turn | null): Forecast {
  const { floor } = view;
  const landing = landingOf(floor.maze, aim, turn);
  if (!landing) return { is: 'wall' };
  const { cave, shot } = landing;
  const place = { cave, isBent: shot.isBent };
  const { hazard } = noteOn(view, cave);
  if (!hazard) {
    const bit = groundOf(floor).chart.bits[cave]!;
    const mayHoldBeast = floor.kinds.some(
      (kind, slot) => isBeast(kind) && (possible(sketchOf(view).facts, slot) & bit) !== 0,
    );
    return { ...place, is: mayHoldBeast ? 'unknown' : 'empty' };
  }
  const death = deathOf(view, hazard.kind, aim.distance);
  const foil = death && foilOf(death, shot, floor.wounds[cave] ?? [], floor.isGuarded);
  return foil ? { ...place, ...hazard, is: 'foiled', foil } : { ...place, ...hazard, is: death ? 'hit' : 'no-beast' };
}

export const isWasted = ({ is }: Forecast): boolean => is !== 'hit' && is !== 'unknown';
