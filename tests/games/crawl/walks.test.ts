import { Playthrough } from '../../../src/engine/playthrough.ts';
import { explore, onward, travelTo, type Errand } from '../../../src/games/crawl/bot/errands.ts';
import { Walk } from '../../../src/games/crawl/bot/walks.ts';
import { generate } from '../../../src/games/crawl/generate/generate.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { startOf } from '../../support/host.ts';
import { Room } from './room.ts';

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
    /^All safe ground is explored\. A fountain is \d+ west\. The stairs are \d+ west\.$/,
  );
  expect([room.picture.slice(0, 5), room.hero.pack, room.view.depth]).toEqual([
    '!.{.>',
    [{ item: 'healing', count: 1 }],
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
  expect([walk(room, travelTo(goal)), room.hero.at, room.hero.health]).toEqual(['', goal, 30]);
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

test('on real levels it moves or says why not, and never comes back to a square with nothing learnt', () => {
  for (const seed of ['1', '2']) {
    const game = new Playthrough(crawl, { step: 0, state: generate(startOf(crawl, {}, seed)) });
    const { view, memory } = game;
    let strides = 0;
    while (view.outcome === 'playing' && view.turn < 1200) {
      const walker = new Walk(view, explore);
      const trodden = new Set<number>();
      for (let taken = 0; ; taken++, strides++) {
        const stride = walker.next(view, memory);
        if ('stop' in stride) {
          if (taken === 0) expect(stride.stop).not.toBe('');
          break;
        }
        const recalled = view.recalled.length;
        if (!game.play(stride.command).ok) throw new Error(`"${stride.command}" was refused.`);
        if (memory.quietTurns === 0 || view.recalled.length !== recalled) trodden.clear();
        if (trodden.has(view.hero.at) && !view.hero.conditions.held)
          throw new Error(`Seed ${seed} went back at turn ${view.turn}.`);
        trodden.add(view.hero.at);
      }
      for (let turns = 0; turns < 12 && view.outcome === 'playing'; turns++)
        game.play(crawl.bot().advise(view, memory).command);
    }
    expect(strides).toBeGreaterThan(200);
  }
});
