import { BREEDS } from '../../../src/games/crawl/content/breeds.ts';
import { SHOVE, TOOLS } from '../../../src/games/crawl/content/goods/tools.ts';
import { ITEMS, ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import type { CrawlEvent } from '../../../src/games/crawl/rules/events.ts';
import { ARROWS, Room, STOUT } from './room.ts';

const READY = { ...STOUT, tools: { shove: 0, blink: 0, swap: 0, hook: 0 } };
const attacksIn = (events: CrawlEvent[]) => events.flatMap((event) => (event.type === 'hurt' ? [event.attack] : []));
const lost = (room: Room) => BREEDS[room.monsters[0]!.breed].health - room.healths[0]!;

describe('a free blow', () => {
  test('follows a missed big attack: one turn to step up, and one to strike', () => {
    const room = new Room('..@O', { hero: STOUT });
    room.play('e', 'w');
    expect([attacksIn(room.play('e', 'e')), attacksIn(room.play('e'))]).toEqual([[], ['riposte']]);
  });

  test('falls on a held monster, which still bites a hero who does something else', () => {
    const room = new Room('@Z', { monsters: { conditions: { held: 5 } } });
    expect([attacksIn(room.play('e')), attacksIn(room.play('wait'))]).toEqual([[], ['blow']]);
  });

  test('comes of a slam, but a hammer cannot pin a monster to the wall', () => {
    const room = new Room('@Z', { gear: ['cudgel'], hero: STOUT });
    expect([1, 2, 3, 4].map(() => attacksIn(room.play('e')).length)).toEqual([0, 1, 1, 0]);
  });

  test('goes past a shield', () => {
    const [ready, reeling] = [{}, { reeling: 2 }].map((conditions) => new Room('@c', { monsters: { conditions } }));
    for (const room of [ready!, reeling!]) room.play('e');
    expect([lost(ready!), lost(reeling!)]).toEqual([5 - BREEDS.beetle.shield!, 5]);
  });
});

describe('walking away', () => {
  const stepAway = (picture: string, staging = {}) => attacksIn(new Room(picture, staging).play('w'));

  test('is free from a goblin, and draws a parting blow from a jackal', () => {
    expect([stepAway('.@g'), stepAway('.@j')]).toEqual([[], ['parting']]);
  });

  test('is free in silks, unless from a guardian', () => {
    expect([stepAway('.@j', { gear: ['silks'] }), stepAway('.@M', { gear: ['silks'] })]).toEqual([[], ['parting']]);
  });

  test('is free from one that is reeling', () => {
    expect(stepAway('.@j', { monsters: { conditions: { reeling: 2 } } })).toEqual([]);
  });
});

describe('tools', () => {
  test('a shove throws a monster three squares, over whatever is there', () => {
    const room = new Room('@Z.^...', { hero: READY });
    room.play('shove east');
    expect([room.picture, lost(room), room.monsters[0]!.conditions]).toEqual(['@...Z..', 6, {}]);
  });

  test('a shove into a wall slams, leaves it reeling and spoils its big attack', () => {
    const room = new Room('@O.', { hero: READY });
    room.play('wait');
    expect(room.view.threats).not.toEqual([]);
    const events = room.play('shove east', 'e', 'e', 'e');
    expect([attacksIn(events), lost(room)]).toEqual([[], SHOVE.slam + 2 * 5]);
  });

  test('a blink passes monsters and traps, stops short of harm and stairs, and can be cut short', () => {
    const after = (picture: string, command: string) => {
      const room = new Room(picture, { hero: { ...READY, conditions: { held: 3 } } });
      room.play(command);
      return [room.picture.indexOf('@'), room.hero.conditions];
    };
    expect([after('@f^...', 'blink east'), after('@..=>', 'blink east'), after('@....', 'blink east 2')]).toEqual([
      [4, {}],
      [2, {}],
      [2, {}],
    ]);
  });

  test('a swap puts another monster under the marks, or the attacker under its own', () => {
    const [other, own] = [new Room(['..Z', '...', 'O.@'], { hero: READY }), new Room('@O', { hero: READY })];
    other.monsters[1]!.aim = [other.hero.at];
    other.play('swap north');
    own.play('wait', 'swap east');
    expect([lost(other), lost(own), own.picture]).toEqual([
      BREEDS.ogre.big![0]!.damage,
      BREEDS.ogre.big![0]!.damage,
      'O@',
    ]);
  });

  test('a hook drags a monster through what lies between, for two free blows', () => {
    const room = new Room('@..^Z', { hero: READY });
    const events = room.play('hook east', 'e', 'e');
    expect([room.picture, lost(room), attacksIn(events)]).toEqual(['@Z...', 6 + 2 * 5, []]);
  });

  test('blows and arrows charge a tool, a new depth fills it, and waiting does nothing', () => {
    const room = new Room(['@..Z', '>...'], { gear: ['bow'], hero: { ...STOUT, ...ARROWS, tools: { hook: 0 } } });
    const needs = (...commands: string[]) => (room.play(...commands), room.hero.tools.hook);
    const { charge } = TOOLS.hook;
    expect([needs('hook east'), needs('wait'), needs('e'), needs('shoot east')]).toEqual([
      charge,
      charge,
      charge - 1,
      charge - 2,
    ]);
    expect([room.refusal('hook east'), needs('s')]).toEqual(['not-ready', 0]);
  });

  test.each([
    ['@.g', 'shove east', 'no-target'],
    ['@g', 'hook east', 'no-target'],
    ['@.f', 'hook east', 'rooted'],
    ['@.f', 'swap east', 'rooted'],
    ['@=', 'blink east', 'no-room'],
    ['@..', 'blink east 5', 'bad-distance'],
    ['@..', 'blink up', 'bad-direction'],
    ['@g.', 'shove east 2', 'bad-direction'],
    ['@..', 'throw bread east', 'not-throwable'],
    ['@..', 'throw net west', 'wall'],
    ['@..', 'throw net east 0', 'bad-distance'],
    ['@..', 'throw vial east', 'not-carried'],
    ['@..', 'throw', 'unknown-item'],
    ['@..', 'use net', 'not-usable'],
    ['@..', 'drop hook', 'weightless'],
  ])('in %s, "%s" is refused as %s', (picture, command, code) => {
    expect(new Room(picture, { hero: READY, pack: ['bread', 'net'] }).refusal(command)).toBe(code);
  });
});

describe('things thrown', () => {
  test('a net holds what it catches and leaves the way to it open, or else lies as webs', () => {
    const [hit, miss] = ['@..g.', '@....'].map((row) => new Room(['.....', row, '.....'], { pack: ['net'] }));
    expect(hit!.play('throw net east')).toContainEqual({ type: 'suffered', breed: 'goblin', condition: 'held' });
    miss!.play('throw net east 3');
    expect([hit!.picture, miss!.picture]).toEqual(['...../@..g./.....', '...x./@.xxx/...x.']);
  });

  test('a distance lobs it over a monster', () => {
    const room = new Room('@f....', { pack: ['oilflask'] });
    room.play('throw oilflask east 4');
    expect(room.picture).toBe('@f.:::');
  });

  test('water quenches lava, and doubles a thunderstone', () => {
    const room = new Room('@.=f=', { pack: ['waterskin', 'thunderstone'], monsters: { health: 17 } });
    room.play('throw waterskin east', 'throw thunderstone east');
    expect([room.picture, room.healths]).toEqual(['@.~f~', [1]]);
  });

  test.each(ITEM_IDS.filter((id) => ITEMS[id].splash))('a %s is spent, and sets a chaser back', (item) => {
    const [thrown, kept] = [`throw ${item} east`, 'wait'].map((command) => {
      const room = new Room('@...R', { pack: [item], hero: STOUT });
      room.play(command, 'wait');
      return { pack: room.hero.pack.length, health: room.healths[0]!, at: room.monsters[0]!.at };
    });
    expect(thrown!.pack).toBe(0);
    expect(kept!.health - thrown!.health + (thrown!.at - kept!.at)).toBeGreaterThan(0);
  });
});

describe('what monsters do besides wounding', () => {
  test('a quarrel knocks the hero into a trap, but never down the stairs', () => {
    const [trap, stairs] = ['^@...a', '>@...a'].map((picture) => new Room(picture, { breeds: { a: 'arbalest' } }));
    expect(trap!.wait(1)).toContainEqual({ type: 'flung', how: 'knock', breed: 'arbalest' });
    stairs!.wait(1);
    expect([trap!.picture, trap!.hero.health, stairs!.picture]).toEqual([
      '@....a',
      30 - BREEDS.arbalest.shoots!.damage - 6,
      '>@...a',
    ]);
  });

  test('a charge that misses carries the boar past, and leaves it reeling', () => {
    const room = new Room(['..@..q', '......']);
    room.play('wait', 's');
    expect([room.picture, room.monsters[0]!.conditions]).toEqual(['q...../..@...', { reeling: 2 }]);
  });

  test('a net stops a charge, and none is begun from it', () => {
    const room = new Room('@...q', { pack: ['net'] });
    room.wait(1);
    expect(room.view.threats).not.toEqual([]);
    expect([attacksIn(room.play('throw net east', 'wait', 'wait')), room.view.threats]).toEqual([[], []]);
  });

  test('a pike strikes back at a spear', () => {
    expect(attacksIn(new Room('@.P', { gear: ['spear'] }).play('e'))).toEqual(['riposte']);
  });

  test('an elite has more health and strength, a gift and a name, and drops its prize', () => {
    const room = new Room('@g', { monsters: { elite: { name: 'Maud', gift: 'foul' }, loot: 'axe' }, hero: STOUT });
    expect(room.healths[0]).toBeGreaterThan(BREEDS.goblin.health);
    expect(room.wait(1)).toContainEqual({ type: 'hurt', cause: 'goblin', damage: 5, attack: 'blow', name: 'Maud' });
    expect(room.hero.conditions).toHaveProperty('poisoned');
    while (room.monsters.length > 0) room.play('e');
    expect(room.picture).toBe('@)');
  });
});

test('wading in is told once, since it halves blows', () => {
  const events = new Room('@~~').play('e', 'e');
  expect(events.filter(({ type }) => type === 'triggered')).toEqual([
    { type: 'triggered', terrain: 'water', breed: null },
  ]);
});
