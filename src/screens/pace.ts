import { TICKS_A_SECOND } from '../engine/time.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const TURNS_A_SECOND = 3;
/** Faster than this, a beat takes several steps instead of coming sooner. */
const SHORTEST_MS = 25;

/** How fast a replay or a bot plays. */
export class Pace {
  private readonly stepsASecond: number;
  private speed: number;

  constructor(isRealTime: boolean, speed = 1) {
    this.stepsASecond = isRealTime ? TICKS_A_SECOND : TURNS_A_SECOND;
    this.speed = speed;
  }

  get name(): string {
    return `${this.speed}x`;
  }

  get stepMs(): number {
    return 1000 / this.stepsASecond / this.speed;
  }

  get stepsABeat(): number {
    return Math.ceil(SHORTEST_MS / this.stepMs);
  }

  get periodMs(): number {
    return this.stepMs * this.stepsABeat;
  }

  /** Returns true when the key is one that changes the speed. */
  turn(key: string): boolean {
    if (['up', 'w', '+', '='].includes(key)) this.speed = SPEEDS.find((speed) => speed > this.speed) ?? this.speed;
    else if (['down', 's', '-'].includes(key))
      this.speed = SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed;
    else return false;
    return true;
  }
}
