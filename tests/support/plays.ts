// Stored lists of commands, with what the rules made of them. They notice a change of rules that raised no revision.
import type { Game, Start } from '../../src/engine/game.ts';
import { Playthrough } from '../../src/engine/playthrough.ts';
import type { Values } from '../../src/engine/setup.ts';
import { setupContext } from '../../src/host/setup-context.ts';
import { checksum } from '../../src/strings/checksum.ts';

const STEPS_BETWEEN_CHECKS = 100;

export interface Play {
  values: Values;
  seed: string;
  commands: string[];
}

export function startFor(game: Game, values: Values, seed: string): Start {
  return { seed, name: 'Zoë', ...game.setup.resolve(values, setupContext(Infinity)) };
}

/** A running checksum of the events, dice and score, noted often enough to show where two plays part. */
export function checksOf(game: Game, play: Play): string[] {
  const state = game.rules.start(startFor(game, play.values, play.seed), () => {});
  const unseen = new Playthrough(game, { step: 0, state });
  const checks: string[] = [];
  let check = '';
  for (const command of play.commands) {
    const verdict = unseen.play(command);
    if (!verdict.ok) return [...checks, `after step ${unseen.step}: "${command}" is refused`];
    check = checksum(JSON.stringify([check, verdict.events, unseen.state.dice, unseen.score]));
    if (unseen.step % STEPS_BETWEEN_CHECKS === 0) checks.push(`step ${unseen.step}: ${check}`);
  }
  return [...checks, `${unseen.outcome}: ${check}`];
}
