import type { Verdict } from '../../../engine/verdict.ts';
import { tickBell } from './bell.ts';
import { parse, refusalOf } from './commands.ts';
import type { CrawlEvent } from './events.ts';
import { dealOffer } from './offers.ts';
import { exitTaken, playRound } from './round.ts';
import { observe } from './senses.ts';
import { descend } from './stairs.ts';
import type { State } from './state.ts';
import { Turn } from './turn.ts';

/** Plays one command. The hero's knowledge is brought up to date last, so the view never shows half a turn. */
export function apply(state: State, line: string): Verdict<CrawlEvent> {
  const command = parse(line);
  if ('ok' in command) return command;
  const refusal = refusalOf(state.known, command);
  if (refusal) return refusal;

  const turn = new Turn(state);
  if (playRound(turn, command)) tickBell(turn);
  const exit = exitTaken(turn);
  if (exit) turn.events.push(...descend(state, exit.theme).events);
  else observe(turn);
  dealOffer(turn, state.seed);
  return { ok: true, events: turn.events };
}
