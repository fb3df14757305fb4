import { seedDice, type Dice } from '../../src/engine/dice.ts';
import type { Game, GameState, Start } from '../../src/engine/game.ts';
import { emptyScene } from '../../src/engine/patch.ts';
import { Run } from '../../src/engine/run.ts';

/**
 * The opening state of another world. It agrees with the start's own in all that was sensed on the way through
 * `states` (the state before each command and after the last), and differs in as much else as it can. It must be made
 * as the game makes a state, from the changed world: knowledge that was copied over would carry any leak along.
 */
export type Twin<State> = (start: Start<any>, states: State[], dice: Dice) => State;

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Commands that are refused somewhere in most runs. What a refusal says can give a secret away too. */
function probesFor(game: Game, runs: Run[]): string[] {
  const listed = runs.flatMap((run) => game.commands(run.view).list.slice(0, 12));
  return [...new Set([...['north', 'east', 'south', 'west'].map((way) => `move ${way}`), ...listed])];
}

/** All that reaches a player who stands here. */
function outlook(game: Game, run: Run, probes: string[]) {
  const { view, memory, outcome, score } = run;
  if (outcome !== 'playing') return { outcome, score };
  const commands = game.commands(view);
  const unlisted = commands.more ? [] : probes.filter((command) => !commands.list.includes(command));
  const state = unlisted.length > 0 ? JSON.stringify(run.state) : '';
  let spare = state && JSON.parse(state);
  const refusals = unlisted.map((command) => {
    const verdict = game.rules.apply(spare, command);
    if (verdict.ok) spare = JSON.parse(state);
    return verdict.ok || verdict;
  });
  return { outcome, score, view, memory, commands, refusals, report: game.words.report(view) };
}

/** Plays the same commands in a world and in its twin, and compares events, refusals, view and patch at every step. */
export function expectAlike<State extends GameState>(
  game: Game<any, State, any, any, any>,
  start: Start<any>,
  played: string[],
  twin: Twin<State>,
): void {
  const scout = Run.begin(game, start);
  const states = [copy(scout.state as State)];
  // An ending may show everything.
  for (const command of played) {
    scout.play(command);
    if (scout.outcome === 'playing') states.push(copy(scout.state as State));
  }

  const opening = twin(start, copy(states), seedDice(`${start.seed} ${played.length}`, 'twin'));
  const [one, other] = [states[0]!, opening].map(
    (state) => new Run(game, { step: 0, state: copy(state) }, emptyScene()),
  ) as [Run, Run];
  expect(other.state).not.toEqual(one.state);
  const probes = probesFor(game, [one]);
  const expectSame = (what: (run: Run) => unknown) => {
    const [mine, theirs] = [one, other].map((run) => JSON.stringify({ step: run.step, seen: what(run) }));
    // Comparing text is many times quicker, and comparing values says where they differ.
    if (mine !== theirs) expect(JSON.parse(theirs!)).toEqual(JSON.parse(mine!));
  };

  expectSame((run) => (run.repaint(), [[...run.scene.cells], [...run.scene.actors], run.scene.panels]));
  expectSame((run) => [outlook(game, run, probes), game.scenery.opening(run.view), game.words.chart(run.view)]);
  for (const command of played.slice(0, states.length - 1)) {
    expectSame((run) => {
      const step = run.play(command);
      return [step.ok ? [step.events, step.patch] : step, outlook(game, run, probes)];
    });
  }
}
