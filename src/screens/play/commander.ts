import type { Session } from '../../host/session.ts';
import type { Notices } from './notices.ts';

/** How a walk, the bot or a hint reaches the game in play. */
export interface Commander {
  readonly session: Session;
  readonly notices: Notices;
  readonly isOver: boolean;
  /** Plays a command. A refusal is shown to the player, and gives false. */
  send(command: string): boolean;
}
