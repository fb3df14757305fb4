import { Playthrough } from '../../../src/engine/playthrough.ts';
import { explore, fight, onward, onwardTo, travelTo, type Errand } from '../../../src/games/crawl/bot/errands.ts';
import { Walk } from '../../../src/games/crawl/bot/walks.ts';
import { BELL } from '../../../src/games/crawl/content/depths.ts';
import { CODE } from '../../../src/games/crawl/content/terrain.ts';
import { generate } from '../../../src/games/crawl/generate/generate.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { startOf } from '../../support/host.ts';
import { Room, STOUT } from './room.ts';

/** Walks until it stops, and tells why. */
function walk(room: Room, errand: Errand): string {
  const walker = new Walk(room.view, errand);
  for (let strides = 0; strides < 500; strides++) {
    const stride = walker.next(room.view, room.memory);
    if ('stop' in stride) return stride.stop;
    room.play(stride.command);
  }
  throw new Error('The walk did not end.');
}

const FAR = '.'.repeat(12);

test('exploring picks things up, but not what was dropped, and leaves the stairs and the fountain alone', () => {
  const room = new Room([`@.{.>${FAR}1`, `.....${FAR}.`], {
    items: ['healing'],
    pack: ['healing'],
    hero: { health: 9 },
  });
  room.play('drop healing');
  expect(walk(room, explore)).toMatch(
    /^All safe ground is explored\. A fountain is \d+ west\. The stairs are \d+ west, to The Root Caves\.$/,
  );
  expect([room.picture.slice(0, 5), room.hero.pack, room.view.depth]).toEqual([
    '!.{.>',
    [{ item: 'healing', count: 1, slot: 1 }],
    1,
  ]);
});

test('it stops when a monster comes into sight, and goes round a sleeper when asked again', () => {
  const room = new Room([`@${FAR}O${FAR}`, `.${FAR}.${FAR}`], { monsters: { asleep: true, alert: 0 } });
  expect(walk(room, explore)).toBe('You stop: you see an ogre.');
  expect([walk(room, explore), room.monsters[0]!.asleep]).toEqual(['All safe ground is explored.', true]);
});

test.each([
  [`@.g${FAR}`, 'Not with a goblin so close.'],
  [`@^${FAR}`, 'All safe ground is explored. There is more beyond the spike trap (1 east).'],
  [`@+${FAR}`, 'All safe ground is explored. There is more beyond a locked door (1 east).'],
])('in %s it says why it will not move', (picture, why) => {
  const room = new Room(picture, { hero: { pouch: { key: 1, arrows: 0, gold: 0 } } });
  expect([walk(room, explore), room.view.turn]).toEqual([why, 0]);
});

test('travel goes round harm, and round the reach of a rooted monster', () => {
  const room = new Room(['@^...', '...f.', '.....', '.....']);
  const goal = room.hero.at + 3 * room.state.level.width + 4;
  expect([walk(room, travelTo(goal)), room.hero.at, room.hero.health]).toEqual(['', goal, room.hero.fullHealth]);
});

test('travel keeps its feet dry where it can', () => {
  const room = new Room(['@~~~.', '.....']);
  walk(room, travelTo(room.hero.at + 4));
  expect([room.picture, room.view.turn]).toEqual(['.~~~@/.....', 6]);
});

test('the way to the stairs ends on the next level', () => {
  const room = new Room('@...>');
  expect([walk(room, onward), room.view.depth]).toEqual(['', 2]);
  expect(walk(new Room(`@${FAR}>`), onward)).toBe('You know no way down yet. Explore further.');
});

test('exploring passes a harmless wanderer, unhurt and without stopping', () => {
  const hall = `.${FAR}.${FAR}`;
  const room = new Room([hall, hall, `@${FAR}s${FAR}`, hall, hall]);
  expect([walk(room, explore), room.hero.health]).toEqual(['All safe ground is explored.', room.hero.fullHealth]);
});

test('it keeps out of the reach of an eel that follows it along the bank', () => {
  const room = new Room(['#~~~~e~~~~#', '@..........', '...........']);
  const goal = room.hero.at + 10;
  expect([walk(room, travelTo(goal)), room.hero.at, room.hero.health]).toEqual(['', goal, room.hero.fullHealth]);
});

test('it stops once for altars and once for a stall, and takes nothing from an altar', () => {
  const room = new Room(`@${FAR}1.2${FAR}8${FAR}`, { items: ['healing', 'life'] });
  const { level } = room.state;
  for (const cell of Object.keys(level.items)) level.terrain[Number(cell)] = CODE.altar;
  expect([walk(room, explore), walk(room, explore), walk(room, explore), room.hero.pack]).toEqual([
    expect.stringMatching(/^You stop: there are altars/),
    expect.stringMatching(/^You stop: there is a stall/),
    expect.stringMatching(/^All safe ground is explored\. An altar is/),
    [],
  ]);
});

test('it stops when the bell stirs, and when it tolls', () => {
  const room = new Room(`@${FAR}${FAR}${FAR}`);
  room.view.bell.turns = BELL.warning + 2;
  expect([walk(room, explore), room.view.turn]).toEqual(['You stop: the bell will soon toll.', 2]);
  room.view.bell.turns = 3;
  expect([walk(room, explore), room.view.turn]).toEqual(['You stop: the bell has tolled once.', 5]);
});

test('a chaser that only keeps pace does not stop a run for the stairs', () => {
  const room = new Room('g..@.....>');
  expect([walk(room, onward), room.view.depth]).toEqual(['', 2]);
});

test('of two staircases it takes the nearer, or the one asked for', () => {
  const [near, far] = [new Room('>.@...>'), new Room('>.@...>')];
  walk(near, onward);
  walk(far, onwardTo(far.view.exits[1]!));
  expect([near.view.theme, far.view.theme]).toEqual(['roots', 'ossuary']);
});

test.each([
  [['@.|>', '..+.'], 0, 'The way on is by a locked door (1 south, 2 east), and you have no key. Explore to find one.'],
  [['@.|>', '..+.'], 1, 'You stop short of a locked door (1 east). Walk into it to spend a key.'],
  [['@.=>'], 0, 'You stop short of the lava (1 east).'],
  [['@.|>'], 0, 'Walls or bars shut off the way on, from all the ground that you can reach.'],
])('with the stairs in sight in %j and %i keys, it says what is in the way', (picture, key, why) => {
  expect(walk(new Room(picture, { hero: { pouch: { key, arrows: 0, gold: 0 } } }), onward)).toBe(why);
});

test('it crosses unseen ground to a charted key, and then to the door of the crown', () => {
  const room = new Room([`1${FAR}@${FAR}#..`, `.${FAR}.${FAR}+.2`], { items: ['key', 'crown'] });
  const { level } = room.state;
  const arena = [...level.terrain.keys()].filter((cell) => cell % level.width >= level.width - 4);
  for (const cell of [...arena, level.width + 1]) room.view.chart.terrain[cell] = level.terrain[cell]!;
  room.view.chart.items = { ...level.items };
  expect([walk(room, onward), room.hero.pouch.key]).toEqual([expect.stringContaining('Walk into it'), 1]);
  room.play('e');
  expect(walk(room, onward)).toBe('The Sunken Crown is here.');
});

describe('fight', () => {
  test('steps up to a ghost in a wall', () => {
    const room = new Room('@..G', { under: 'wall', gear: ['dagger'], monsters: { asleep: true, alert: 0 } });
    expect([walk(room, fight), room.monsters]).toEqual(['', []]);
  });

  test('waits for a chaser, so as to strike first', () => {
    const room = new Room('@....r');
    expect([walk(room, fight), room.picture]).toEqual(['', '@.....']);
  });

  test('takes on one of two rats, when both together are trivial', () => {
    const room = new Room('r..@..r', { gear: ['sword'] });
    expect([walk(room, fight), room.monsters.length]).toEqual(['', 1]);
  });

  test('steps up to what will not come', () => {
    const room = new Room('@...f', { hero: STOUT });
    expect([walk(room, fight), room.picture]).toEqual(['', '...@.']);
  });

  test.each([
    ['@', /^No monster is in sight/],
    ['@..Z', /^The zombie is no trivial fight/],
    ['j..@..j', /^There is more than one threat: a jackal and another/],
    ['@.....a', /^The goblin archer is no trivial fight/],
    ['@.p', /burst of fire/],
  ])('in %s does nothing, and says why', (picture, why) => {
    const room = new Room(picture);
    expect([walk(room, fight), room.view.turn]).toEqual([expect.stringMatching(why), 0]);
  });

  test('takes no notice of a rooted shooter that is out of range', () => {
    const room = new Room('r@.....V');
    expect([walk(room, fight), room.picture]).toEqual(['', '.@.....V']);
  });

  test('hands back when squares are marked', () => {
    const room = new Room('@...O', { hero: STOUT });
    expect([walk(room, fight), room.monsters[0]!.aim]).toEqual([
      expect.stringMatching(/^Squares are marked/),
      expect.arrayContaining([room.hero.at]),
    ]);
  });
});

test('on real levels it moves or says why not, and never comes back to a square with nothing learnt', () => {
  for (const seed of ['1', '2']) {
    const game = new Playthrough(crawl, { step: 0, state: generate(startOf(crawl, {}, seed)) });
    const { view, memory } = game;
    const learnt = () => [memory.charted.filter(Boolean).length, view.recalled.length, view.hero.health].join();
    let strides = 0;
    while (view.outcome === 'playing' && view.turn < 700) {
      const walker = new Walk(view, explore);
      const trodden = new Set<number>();
      for (let taken = 0; ; taken++, strides++) {
        const stride = walker.next(view, memory);
        if ('stop' in stride) {
          if (taken === 0) expect(stride.stop).not.toBe('');
          break;
        }
        const before = learnt();
        if (!game.play(stride.command).ok) throw new Error(`"${stride.command}" was refused.`);
        // A wanderer in sight can turn a walk back.
        if (stride.command === 'take' || learnt() !== before || view.foes.length > 0) trodden.clear();
        if (trodden.has(view.hero.at) && !view.hero.conditions.held)
          throw new Error(`Seed ${seed} went back at turn ${view.turn}.`);
        trodden.add(view.hero.at);
      }
      for (let turns = 0; turns < 12 && view.outcome === 'playing'; turns++)
        game.play(crawl.bot().advise(view, memory).command);
    }
    expect(strides).toBeGreaterThan(100);
  }
});
