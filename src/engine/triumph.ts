// Every game announces a won level, and the host a won game, in this one manner: a banner, a line and a sound.
import type { Line, Row } from './scene.ts';
import { label } from './widgets.ts';

export interface Triumph {
  /** A short sentence, such as "Thatchwick is taken." */
  what: string;
  points?: number;
  /** Up to three short rows: what was earned. */
  earned?: Row[];
  /** A short sentence about what comes next. */
  next?: string;
}

/** For narration, on screen and in text. */
export function triumphLine({ what, points }: Triumph): Line {
  return [`Victory! ${what}${points ? ` +${points} points.` : ''}`, 'treasure'];
}

/** For the `banner` panel. */
export function triumphBanner({ what, points, earned = [], next }: Triumph): Row[] {
  return [
    [label('V I C T O R Y', 'treasure', true)],
    [label(what, 'hero', true)],
    ...(points ? [[label(`+${points} points`, 'treasure')]] : []),
    ...earned,
    ...(next ? [[label(next, 'dim')]] : []),
  ];
}
