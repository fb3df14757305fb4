import { sumOf } from '../../../src/engine/numbers.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { Plot } from './plot.ts';

const scoreOf = ({ state }: Plot) => garden.rules.score(state);
const told = ({ events, state }: Plot) =>
  garden.scenery
    .narrate(events.slice(-1), state.known)
    .map(([text]) => text)
    .join(' ');

function failing(banked: number, scored: number, lives: number | null): Plot {
  const plot = new Plot(['Z'], { level: 2, lives }, ['no-mowers']);
  plot.state.known.held.push({ level: 1, ticks: 1400, mowers: 5, failures: 0, points: banked });
  plot.lawn.points = scored;
  return plot;
}

test.each([
  [600, 490, null, 740, "You lose 740 points: this try's 490, and 250 more."],
  [100, 30, 2, 130, "You lose 130 points: this try's 30, and 100 more."],
  [0, 30, null, 30, 'You lose 30 points: all that this try scored.'],
  [600, 0, null, 250, 'You lose 250 points, as a penalty.'],
  [600, 490, 1, 250, 'You lose 250 points, as a penalty.'],
  [0, 0, null, 0, 'You had no points to lose.'],
])(
  'with %i banked, %i scored and %s lives, a failure takes %i and says so',
  (banked, scored, lives, fall, sentence) => {
    const plot = failing(banked, scored, lives);
    const before = scoreOf(plot);
    const { known } = plot.until('level-failed').state;
    expect(before - scoreOf(plot)).toBe(fall);
    expect(plot.events.at(-1)).toMatchObject({ lost: fall });
    expect(told(plot)).toContain(sentence);
    expect(garden.scenery.dress(known).panels.banner!.flat().includes(`-${fall} points`)).toBe(lives !== 1 && fall > 0);

    const tally = garden.scenery.ending(known).tally!;
    expect(sumOf(tally, ([, points]) => points)).toBe(scoreOf(plot));
    expect(new Map(tally).get('Lost by failing') ?? -0).toBe(-fall);
  },
);

test('a win adds what it says, even after a failure that could not be paid for', () => {
  const plot = new Plot(['Z'], { level: 1 }, ['no-mowers']).until('level-started');
  plot.lawn.points = 70;
  plot.state.arrivals = [];
  expect(scoreOf(plot)).toBe(70);
  expect(told(plot.until('level-won'))).toBe('Victory! Level 1 is won. +100 points.');
  expect(scoreOf(plot)).toBe(170);
});
