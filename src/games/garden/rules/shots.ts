import { TICKS_A_SECOND, ticks } from '../../../engine/time.ts';
import { SHOT_SPEED, type Behaviour } from '../content/plants.ts';
import { BODY_LENGTH, ZOMBIES } from '../content/zombies.ts';
import { hurtZombie } from './damage.ts';
import { addFlash } from './flashes.ts';
import { sightIn } from './queries/twists.ts';
import { foremostZombie, isShielded } from './queries/zombies.ts';
import type { Turn } from './turn.ts';
import type { Lawn, Shot, Square, Zombie } from './view.ts';

/** How far a shot flies in a tick. */
const SHOT_STEP = SHOT_SPEED / TICKS_A_SECOND;
/** How far into its plant's square a shot starts. */
const MUZZLE = 0.6;

/** The shots of one volley start a step apart, so that each is seen. */
export function fireVolley(lawn: Lawn, { row, col }: Square, gun: Extract<Behaviour, { type: 'shoot' }>): void {
  for (let shot = 0; shot < gun.shots; shot++) {
    lawn.shots.push({ row, x: col + MUZZLE + shot * SHOT_STEP, damage: gun.damage, slows: ticks(gun.slowsFor) });
  }
}

function strike(turn: Turn, shot: Shot, target: Zombie): void {
  const feelsFrost = !ZOMBIES[target.kind].tricks.warm && !isShielded(target);
  if (feelsFrost) target.slowed = Math.max(target.slowed, shot.slows);
  addFlash(turn.lawn, 'splat', shot.row, target.x);
  hurtZombie(turn, target, shot.damage, true);
}

/**
 * A shot hits the foremost zombie whose body is within a step of it. It looks behind as well as ahead, since it may
 * have started beyond a zombie that is eating its plant. One that reaches the fog is lost.
 */
export function tickShots(turn: Turn): void {
  const { lawn } = turn;
  const stillFlying: Shot[] = [];
  for (const shot of lawn.shots) {
    const target = foremostZombie(lawn, shot.row, shot.x - BODY_LENGTH - SHOT_STEP, shot.x + SHOT_STEP);
    shot.x += SHOT_STEP;
    if (target) strike(turn, shot, target);
    else if (shot.x < sightIn(lawn, shot.row)) stillFlying.push(shot);
  }
  lawn.shots = stillFlying;
}
