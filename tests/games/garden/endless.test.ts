import { ENDLESS } from '../../../src/games/garden/content/endless.ts';
import { dealEndlessWave } from '../../../src/games/garden/generate/deal.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { restored, startOf } from '../../support/host.ts';
import { Plot, plot } from './plot.ts';

function endless(): Plot {
  const lawn = new Plot([], { level: 1, endless: true });
  lawn.state.arrivals = [];
  return lawn;
}

test('winning level 8 ends the run as won, opens the endless lawn and says how to get there', () => {
  const winner = plot();
  winner.state.arrivals = [];
  const open = () => garden.setup.resolve({ endless: 'true' }, setupContext(garden.reached!(winner.state.known)));
  expect(open).toThrow('the endless lawn is not open yet: win level 8 first.');
  expect(winner.until('level-won').state.known.outcome).toBe('won');
  expect(open().options.endless).toBe(true);
  expect(garden.scenery.ending(winner.state.known).story.join()).toContain('dungeon garden --endless');
  expect(garden.setup.values(open().options)).toMatchObject(garden.sequel!.earned!.values);
});

test('it is ranked by itself whatever the lives, and takes no level', () => {
  expect(garden.setup.label(startOf(garden, { endless: 'true', lives: '3' }).options)).toBe('endless');
  expect(() => startOf(garden, { endless: 'true', level: '2' })).toThrow('the endless lawn has no levels');
});

test('the first zombie in ends it, with nothing taken from the score', () => {
  const { state, lawn, events } = endless().until('level-failed');
  const { known } = restored(garden, state);
  expect([known.outcome, events.at(-1)]).toMatchObject(['lost', { lost: 0 }]);
  expect(garden.rules.score(state)).toBeGreaterThanOrEqual(50 * lawn.wave);
  expect(garden.scenery.ending(known).headline).toBe(`You reached wave ${lawn.wave}.`);
  expect(garden.whereabouts!(known)).toBe(`endless lawn, wave ${lawn.wave}`);
  expect(garden.words.report(known)).toMatchObject({ endless: true, waves: null, lives: 0 });
});

test('an empty lawn wins nothing, and the weather turns after the second crowd', () => {
  const swept = endless();
  while (swept.count('weather') === 0) swept.do('tick').lawn.zombies = [];
  expect(swept.lawn).toMatchObject({ wave: 11, twists: ['night'], result: null });
});

test('its waves grow, and stay of a size that a save can hold', () => {
  const sizes = [0, 5, 20, 40, 10_000].map((wave) => dealEndlessWave('unseen', endless().lawn, wave).length);
  expect(sizes).toEqual(sizes.toSorted((first, second) => first - second));
  expect(sizes.at(-1)).toBeLessThan(ENDLESS.mostThreat / 3);
});

test('even a full lawn that is mended for nothing every ten seconds falls', () => {
  const fortress = endless();
  const { lawn } = fortress;
  const plants = plot(...Array<string>(5).fill('oloioowwx')).lawn.plants;
  lawn.wave = 70;
  lawn.clock = 250 + 69 * 180;
  for (let tick = 0; !lawn.result && tick < 3000; tick++) {
    if (tick % 100 === 0) lawn.plants = structuredClone(plants);
    fortress.do('tick');
  }
  expect(restored(garden, fortress.state).known.outcome).toBe('lost');
});
