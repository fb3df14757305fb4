import seedrandom from 'seedrandom';
import { between, pickWeighted, roll, seedDice, shuffle } from '../../src/engine/dice.ts';

test("the dice give seedrandom's own Alea stream", () => {
  const dice = seedDice('moss', 'walk');
  const reference = seedrandom.alea('walk:moss');
  for (let draw = 0; draw < 1000; draw++) expect(roll(dice)).toBe(reference());
});

test('dice that pass through JSON roll on unchanged', () => {
  const dice = seedDice('moss', 'walk');
  roll(dice);
  const stored = JSON.parse(JSON.stringify(dice));
  expect(shuffle(stored, [...'abcdefgh'])).toEqual(shuffle(dice, [...'abcdefgh']));
});

test('between includes both ends, and a weight of nothing is never picked', () => {
  const dice = seedDice('ends', 'test');
  expect(new Set(Array.from({ length: 200 }, () => between(dice, 2, 4)))).toEqual(new Set([2, 3, 4]));
  expect(new Set(Array.from({ length: 200 }, () => pickWeighted(dice, [0, 1, 5], (item) => item)))).toEqual(
    new Set([1, 5]),
  );
});
