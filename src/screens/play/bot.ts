// The built-in bot on screen: as a hint, and as a player to watch.
import type { Advice } from '../../engine/game.ts';
import type { Commander } from './commander.ts';

/** A bot may act this often between two ticks. */
const MOST_ACTS = 8;

/** Says what to do next and why, or at first only its nudge. Returns what it said, unless that is only to wait. */
export function giveHint({ session, notices }: Commander, isAskedAgain: boolean): Advice | undefined {
  const { nudge, ...advice } = session.advice('hints');
  if (nudge && !isAskedAgain) {
    notices.say(`Hint: ${nudge.text}`);
    return { ...advice, nudge, marks: nudge.marks };
  }
  const isWaiting = advice.command === 'tick';
  notices.say(`Hint: ${isWaiting ? 'wait' : (advice.said ?? advice.command)}. ${advice.whyShown ?? advice.why}`);
  return isWaiting ? undefined : advice;
}

/** Plays one turn, or up to the next tick. Returns the last advice, or nothing when the rules refuse the bot. */
export function letBotPlay(commander: Commander): Advice | undefined {
  const { session, notices } = commander;
  let advice: Advice | undefined;
  for (let acts = 0; acts < MOST_ACTS && !commander.isOver; acts++) {
    advice = session.advice('bot');
    const { command, said = command, why, whyShown = why } = advice;
    if (command !== 'tick') {
      notices.clear();
      notices.say(`Bot: ${said}. ${whyShown}`);
    }
    if (!commander.send(command)) return undefined;
    if (!session.game.realTime || command === 'tick') break;
  }
  return advice;
}
