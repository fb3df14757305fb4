// What a replay's web page carries, as the program writes it and the page's player reads it.
import type { Outcome } from '../../engine/game.ts';
import type { Billing, Presentation } from './frame.ts';

/** Where the template takes the run. */
export const SLOT = '<!--run-->';
/**
 * The run is a row of inert scripts of this type: first the Programme, then Footage to be joined in order. Each is JSON,
 * gzipped, in base64. So no text of a player's or a file's is ever read as HTML.
 */
export const PART_TYPE = 'application/x-dungeon-replay';

export interface Programme extends Billing, Presentation {
  realTime: boolean;
  /** The last step, by which a page that was cut short is known. */
  last: number;
  outcome: Outcome;
  score: number;
}
