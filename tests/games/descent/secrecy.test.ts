import { pick, seedDice, shuffle } from '../../../src/engine/dice.ts';
import { KIND_IDS, isBeast } from '../../../src/games/descent/content/kinds.ts';
import { RELIC_IDS } from '../../../src/games/descent/content/relics.ts';
import { VOW_IDS } from '../../../src/games/descent/content/vows.ts';
import { descent } from '../../../src/games/descent/index.ts';
import { visitedOf } from '../../../src/games/descent/rules/queries/places.ts';
import { clear } from '../../../src/games/descent/rules/stairs.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { scattered } from './floors.ts';
import { must } from './runs.ts';
import { movedHazard } from './twin.ts';

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const REFUSED = [
  'descend 1',
  'buy lantern',
  'use lantern z9',
  'use lantern a1',
  'mark safe a1',
  'mark queen c3',
  'vow hush',
];

/** All that reaches the player at each step. The screen and the text are made from the view alone. */
function account(opening: State, commands: string[]) {
  const state = copy(opening);
  return commands.map((command) => {
    const events = must(state, command);
    const view = descent.view(state);
    const refusals = REFUSED.map((one) => descent.rules.apply(copy(state), one)).filter(({ ok }) => !ok);
    return copy([events, view, refusals, descent.bot().advise(view, undefined)]);
  });
}

test('with any kind, relic and vow, a hazard that nothing has sensed can be moved and nothing shows it', () => {
  let [compared, mistakes] = [0, 0];
  for (const kind of [...KIND_IDS, ...KIND_IDS]) {
    const dice = seedDice(`${compared}`, kind);
    const kinds = [
      kind,
      pick(
        dice,
        KIND_IDS.filter((other) => other !== kind && isBeast(other)),
      ),
    ];
    // The horn is for learning which beast is nearest.
    const relics = shuffle(
      dice,
      RELIC_IDS.filter((relic) => relic !== 'horn'),
    ).slice(0, 8);
    const state = scattered(dice, [5, 7, 11], kinds, {
      relics,
      vows: shuffle(dice, [...VOW_IDS]).slice(0, compared % 3),
    });
    const opening = copy(state);
    const [states, commands]: [State[], string[]] = [[opening], []];
    while (commands.length < 16 && state.known.hearts > 1 && visitedOf(state.known.floor).length < 8) {
      const { list } = descent.commands(descent.view(state));
      commands.push(pick(dice, commands.length % 4 === 3 ? list : list.filter((one) => one.startsWith('move'))));
      must(state, commands.at(-1)!);
      states.push(copy(state));
    }
    const other = movedHazard(states, dice);
    if (!other) continue;
    expect(other.secrets).not.toEqual(opening.secrets);
    expect(account(other, commands)).toEqual(account(opening, commands));
    compared++;
    mistakes += state.known.floor.mistakes;
  }
  expect(Math.min(compared, mistakes)).toBeGreaterThan(15);
});

test('the two chests are listed in order of place, whichever is the trove', () => {
  const chestsOf = (cave: number, bait: number) => {
    const state = scattered(seedDice('chests', ''), [3, 4, 4], ['queen', 'pit']);
    state.secrets.trove = { cave, bait };
    state.secrets.living[0] = 0;
    clear({ state, events: [] });
    return descent.view(state);
  };
  expect(chestsOf(9, 2)).toEqual(chestsOf(2, 9));
  expect(chestsOf(9, 2).floor.chests).toEqual([2, 9]);
});
