import { Fault } from '../../../src/engine/faults.ts';
import { LEVEL_TICKS, RESPITE } from '../../../src/games/raid/content/levels.ts';
import { RAGE } from '../../../src/games/raid/content/spells.ts';
import { TROOPS } from '../../../src/games/raid/content/troops.ts';
import { villageRaid } from '../../../src/games/raid/index.ts';
import { outcomeOf } from '../../../src/games/raid/rules/queries/outcome.ts';
import { scoreOf, tallyOf } from '../../../src/games/raid/rules/queries/score.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import type { Raid } from '../../../src/games/raid/rules/view.ts';
import { restored } from '../../support/host.ts';
import { healths, play, refusal, staged } from './picture.ts';

const army = ({ raid }: State) => raid.troops.map(({ health }) => health);

describe('defences', () => {
  test.each([
    ['six tiles off', ['C.....K'], 90],
    ['seven tiles off', ['C......K'], 100],
    ['within six in a straight line', ['C', '', '', '', '....K'], 90],
    ['just past six in a straight line', ['C', '......K'], 100],
    ['six tiles from a wizard tower', ['W.....K'], 90],
    ['seven tiles from a wizard tower', ['W......K'], 100],
  ])('shoot once a second within range: a hero %s', (_, picture, health) => {
    const state = staged(...picture);
    play(state, 20);
    expect(state.raid.hero.health).toBe(health);
  });

  test('a cannon shoots the hero first, and only him', () => {
    const state = staged('CB...KA');
    play(state, 1);
    expect([state.raid.hero.health, army(state)]).toEqual([95, [60, 30]]);
  });

  test('a cannon passes over a balloon for a troop on the ground', () => {
    const state = staged('CO..A');
    play(state, 1);
    expect(army(state)).toEqual([60, 25]);
  });

  test('a wizard tower hits a balloon, and all in the 3x3 around it', () => {
    const state = staged('WO.A', '..A', '.A');
    play(state, 1);
    expect(army(state)).toEqual([55, 30, 25, 30]);
  });

  test.each([
    ['shells walkers from afar, with a splash', ['M..........AA'], [20, 20]],
    ['cannot aim at those near it', ['M..A'], [30]],
    ['harms neither the hero nor a balloon', ['M......KBO'], [50, 60]],
  ])('a mortar %s', (_, picture, healths) => {
    const state = staged(...picture);
    state.raid.troops.forEach((troop) => (troop.rest = 10));
    play(state, 1);
    expect([state.raid.hero.health, army(state)]).toEqual([100, healths]);
  });

  test('a guard draws the fire off the hero, and takes a quarter of a cannonball', () => {
    const state = staged('CK...G');
    play(state, 1);
    expect([state.raid.hero.health, army(state)]).toEqual([100, [state.raid.troops[0]!.max - 2]]);
  });

  test('a fallen defence shoots no more, and a fallen troop is gone', () => {
    const state = staged('C.A', '', '', '', '', '', '', '', '', '', 'KC');
    state.raid.village.buildings[2]!.health = 1;
    state.raid.troops[0]!.health = 5;
    expect(play(state, 'attack', 30)).toContainEqual({ type: 'troop-died', troop: 'archer' });
    expect([state.raid.hero.health, army(state)]).toEqual([100, []]);
  });
});

describe('troops', () => {
  test('start at the camp they are sent from, until none are left', () => {
    const state = staged();
    play(state, 'send balloon 1', 'send balloon 2', 'send balloon 3');
    expect(state.raid.troops).toMatchObject(state.raid.village.camps);
    expect(refusal(state, 'send balloon 1')).toBe('none-left');
  });

  test('archers and balloons are twice as fast as barbarians', () => {
    const state = staged(`B${'.'.repeat(40)}H`, '', '', `A${'.'.repeat(40)}H`, '', '', `O${'.'.repeat(40)}H`);
    play(state, 20);
    expect(state.raid.troops.map(({ x }) => x)).toEqual([4, 8, 8]);
  });

  test('a barbarian goes for the nearest building that is not a wall', () => {
    const state = staged('H....B..H', '.....#');
    play(state, 15);
    expect([healths(state, 'hut'), healths(state, 'wall')]).toEqual([[40, 36], [20]]);
  });

  const fence = (length: number) => ['B#H', ...Array<string>(length - 1).fill('.#')];

  test('a barbarian takes a gap when that is quicker', () => {
    const state = staged(...fence(3));
    play(state, 50);
    expect(healths(state, 'wall')).toEqual([20, 20, 20]);
    expect(healths(state, 'hut')[0]).toBeLessThan(40);
  });

  test('a barbarian breaks the wall when the gap is far', () => {
    const state = staged(...fence(8));
    play(state, 60);
    expect(healths(state, 'wall')).toEqual([0, 20, 20, 20, 20, 20, 20, 20]);
    expect(healths(state, 'hut')[0]).toBeLessThan(40);
  });

  test('a barbarian turns to a gap that the hero has just made', () => {
    const state = staged('B#H', '.#K', ...fence(9).slice(2));
    play(state, 1, 'face west', 'attack', 5, 'attack', 40);
    expect(healths(state, 'wall').slice(0, 2)).toEqual([16, 0]);
    expect(healths(state, 'hut')[0]).toBeLessThan(40);
  });

  test('a barbarian walks round a pond', () => {
    const state = staged('B~.H');
    play(state, 1);
    expect(state.raid.troops[0]).toMatchObject({ x: 0, y: 1 });
    play(state, 25);
    expect(healths(state, 'hut')).toEqual([36]);
  });

  test('an archer shoots over walls from seven tiles, for half the damage', () => {
    const state = staged('A......#.H');
    play(state, 10);
    expect([state.raid.troops[0]!.x, healths(state, 'hut'), healths(state, 'wall')]).toEqual([2, [38], [20]]);
  });

  test('a balloon flies over everything to a defence, and does twice the damage', () => {
    const state = staged('OH#~.C');
    play(state, 15);
    expect([healths(state, 'hut'), healths(state, 'wall'), healths(state, 'cannon')]).toEqual([[40], [20], [72]]);
  });

  test('a balloon turns on other buildings once no defence stands', () => {
    const state = staged('OH');
    play(state, 1);
    expect(healths(state, 'hut')).toEqual([32]);
  });

  test('a sapper blows up once, on the wall in its way and all beside it', () => {
    const state = staged('.#H', 'S#..........C', '.#', '.#', '.#', '.#');
    expect(play(state, 1)).toContainEqual({ type: 'exploded', hits: 4, row: 1, col: 1 });
    expect([healths(state, 'wall'), healths(state, 'hut'), army(state)]).toEqual([
      [0, 0, 0, 20, 20, 20],
      [40 - TROOPS.sapper.damage],
      [],
    ]);
  });

  test('troops from one camp spread out around their target', () => {
    const state = staged(...Array<string>(14).fill(''), '....T');
    play(state, 'send barbarian 1', 'send barbarian 1', 'send barbarian 1', 50);
    expect(new Set(state.raid.troops.map(({ x, y }) => `${x},${y}`)).size).toBe(3);
  });
});

describe('spells', () => {
  test('heal raises health to 150%, up to the maximum, twice a level', () => {
    const state = staged('KBA');
    expect(refusal(state, 'heal')).toBe('nobody-hurt');
    state.raid.hero.health = 40;
    state.raid.troops[0]!.health = 50;
    state.raid.troops[1]!.health = 10;
    play(state, 'heal');
    expect([state.raid.hero.health, army(state)]).toEqual([60, [60, 15]]);
    play(state, 'heal');
    expect(refusal(state, 'heal')).toBe('none-left');
  });

  test('rage doubles the damage and speed of hero and troops, for a time', () => {
    const state = staged('KH', '', 'BH', '', '', '', '', '', '', '', '', '', '', '', '', `${'.'.repeat(30)}B`);
    play(state, 'rage', 'attack', 1);
    for (let tick = 0; tick < 9; tick++) play(state, 'move south', 1);
    expect([healths(state, 'hut'), state.raid.hero.y, state.raid.troops[1]!.x]).toEqual([[10, 32], 9, 34]);
    expect(refusal(state, 'rage')).toBe('raging');
    expect(play(state, RAGE.ticks - 10)).toContainEqual({ type: 'rage-ended' });
    expect(refusal(state, 'rage')).toBe('none-left');
  });

  test('the nuke destroys the town hall and nothing else, once in a run', () => {
    const state = staged('KHT');
    play(state, 'nuke');
    expect([healths(state, 'hall'), healths(state, 'hut')]).toEqual([[0], [40]]);
    play(state, 'special', 1, RESPITE);
    expect([state.raid.level, refusal(state, 'nuke')]).toEqual([2, 'none-left']);
  });
});

describe('a level', () => {
  test('is won when only walls stand, and the next is met with a fresh army', () => {
    const state = staged('K.#B');
    state.raid.hero.health = 10;
    expect(play(state, 'heal', 'nuke')).toContainEqual({ type: 'level-won', level: 1, stars: 3 });
    expect(refusal(state, 'attack')).toBe('between-levels');
    const score = scoreOf(state.raid);
    play(state, RESPITE);
    expect(state.raid).toMatchObject({ level: 2, clock: LEVEL_TICKS, heals: 2, troops: [], hero: { health: 750 } });
    expect([state.raid.reserves, scoreOf(state.raid)]).toEqual([
      { barbarian: 6, archer: 6, balloon: 3, guard: 0, sapper: 0 },
      score,
    ]);
  });

  test('wins the run if it is the third', () => {
    const state = staged();
    state.raid.level = 3;
    play(state, 'nuke');
    expect(outcomeOf(state.raid)).toBe('won');
  });

  test('is lost when its clock runs out', () => {
    const state = staged();
    state.raid.retries = 0;
    play(state, LEVEL_TICKS - 1);
    expect(outcomeOf(state.raid)).toBe('playing');
    expect(play(state, 1)).toEqual([{ type: 'lost', cause: 'timed-out' }]);
  });

  test.each([
    [0, 'lost'],
    [1, 'playing'],
  ])('with the hero dead and %i left to send is %s', (archer, outcome) => {
    const state = staged('KC');
    state.raid.hero.health = 1;
    state.raid.reserves = { barbarian: 0, archer, balloon: 0, guard: 0, sapper: 0 };
    state.raid.retries = 0;
    play(state, 1);
    expect(outcomeOf(state.raid)).toBe(outcome);
  });

  test('counts buildings, walls, time and survivors, and gives stars for hall, village and speed', () => {
    const state = staged('K#.....H');
    play(state, 'special', 1, 'nuke');
    expect(tallyOf(state.raid)).toEqual({ buildings: 1, walls: 1, seconds: 0, survivors: 16, stars: 1, score: 505 });
    play(state, 1299, 'move east', 2, 'move east', 2, 'special', 1);
    expect(tallyOf(state.raid)).toMatchObject({ buildings: 2, seconds: 130, stars: 2 });
    expect(scoreOf(state.raid)).toBe(300 + 50 + 5 + 2 * 200 + 50 * 5 + 16 * 25);
  });
});

test.each([
  ['move up', 'bad-direction'],
  ['face', 'bad-direction'],
  ['send dragon 1', 'bad-troop'],
  ['send archer 4', 'bad-point'],
  ['send archer 1 2', 'bad-point'],
  ['attack north', 'unknown-command'],
])('"%s" is refused as %s', (command, code) => {
  expect(refusal(staged(), command)).toBe(code);
});

test.each<[string, (raid: Raid) => unknown]>([
  ['a building that is not on its plot', (raid) => raid.village.buildings[1]!.x++],
  ['no town hall', (raid) => (raid.village.buildings[0]!.kind = 'hut')],
  ['a troop after a building that does not exist', (raid) => (raid.troops[0]!.target = 99)],
  ['a route that jumps', (raid) => (raid.troops[0]!.route = [500])],
  ['a clock that has stopped', (raid) => (raid.clock = 0)],
  ['an army beyond the budget', (raid) => (raid.army.balloon = 9)],
  ['a lost village and no offer', (raid) => (raid.phase = 'beaten')],
  ['a level with no past', (raid) => (raid.level = 3)],
])('a save with %s is refused', (_, damage) => {
  const state = staged('B....H');
  play(state, 3);
  expect(restored(villageRaid, state)).toEqual(state);
  damage(state.raid);
  expect(() => restored(villageRaid, state)).toThrow(Fault);
});
