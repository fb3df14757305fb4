// Stored lists of commands, with what the rules made of them. They notice a change of rules that raised no revision.
import type { Game } from '../../src/engine/game.ts';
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

export function openingOf(game: Game, { values, seed }: Omit<Play, 'commands'>): Playthrough {
  const start = { seed, name: 'Zoë', ...game.setup.resolve(values, setupContext(0)) };
  return new Playthrough(game, { step: 0, state: game.rules.start(start, () => {}) });
}

/** A running checksum of the events, dice and score, noted often enough to show where two plays part. */
export function checksOf(game: Game, play: Play): string[] {
  const unseen = openingOf(game, play);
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
