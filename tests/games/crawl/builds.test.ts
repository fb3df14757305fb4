import { UsageFault } from '../../../src/engine/faults.ts';
import { BOONS, BOON_IDS, type BoonId } from '../../../src/games/crawl/content/boons.ts';
import { BREEDS, type BreedId } from '../../../src/games/crawl/content/breeds.ts';
import { BELL, DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { ITEMS, ITEM_IDS, type ItemId } from '../../../src/games/crawl/content/items.ts';
import { KITS, KIT_IDS } from '../../../src/games/crawl/content/kits.ts';
import type { Perks } from '../../../src/games/crawl/content/powers.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { isCarried } from '../../../src/games/crawl/rules/queries/gear.ts';
import { scoreOf } from '../../../src/games/crawl/rules/queries/score.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { winsByPoking } from './dull.ts';
import { ARROWS, Room, STOUT, type Staging } from './room.ts';
import { begun } from './runs.ts';

const gold = (amount: number) => ({ pouch: { key: 0, arrows: 0, gold: amount } });

describe('kits and ranks', () => {
  test('the default hero has 30 health, bare hands and a loaf', () => {
    const { options } = crawl.setup.resolve({}, setupContext(0));
    const { hero } = crawl.rules.start({ seed: '1', name: '', options }, () => {}).known;
    expect(hero).toMatchObject({ health: 30, gear: { weapon: null }, pack: [{ item: 'bread' }], tools: {} });
  });

  test.each(KIT_IDS)('the %s starts with all of its kit', (kit) => {
    const { hero } = begun('1', kit).known;
    expect(KITS[kit].starts.filter((item) => !isCarried(hero, item))).toEqual([]);
  });

  test('the first tool that is found is not one of the kit’s', () => {
    const found = ['1', '2', '3', '4', '5', '6'].flatMap((seed) => Object.values(begun(seed, 'tinker').level.items));
    expect([...new Set(found.filter((item) => ITEMS[item].kind === 'tool'))].sort()).toEqual(['hook', 'shove']);
  });

  test('a win opens the next rank, and no more', () => {
    const room = new Room('@1', { items: ['crown'] });
    const before = crawl.reached!(room.view);
    room.play('e', 'take');
    const context = setupContext(crawl.reached!(room.view));
    expect([before, crawl.setup.resolve({ rank: '2' }, context).options.rank]).toEqual([0, 2]);
    expect(() => crawl.setup.resolve({ rank: '3' }, context)).toThrow(UsageFault);
  });
});

describe('boons', () => {
  test('three of different schools are offered at a staircase, and the old commands go on beside the offer', () => {
    const room = new Room('@>');
    expect(room.refusal('choose 1')).toBe('no-offer');
    room.play('e');
    const offer = [...room.view.offer];
    room.wait(3);
    expect([room.view.offer, new Set(offer.map((boon) => BOONS[boon].school)).size]).toEqual([offer, 3]);
    expect([room.refusal('choose 4'), room.refusal('choose two')]).toEqual(['bad-number', 'bad-number']);
    const { turn } = room.view;
    room.play('choose 2');
    expect([room.hero.boons, room.view.offer, room.view.turn]).toEqual([[offer[1]], [], turn]);
  });

  test('gifts come again at each depth', () => {
    const room = new Room('@>', { hero: { boons: ['stoker'], kit: 'poacher' } });
    room.play('e');
    expect(room.hero).toMatchObject({ pack: [{ item: 'firepot', count: 1 }], pouch: { arrows: 4 } });
  });

  test('a dodged mark doubles a matador’s next blow, and only that one', () => {
    const room = new Room('..@O', { hero: { ...STOUT, boons: ['matador'] } });
    const blows = room
      .play('e', 'w', 'e', 'e', 'e')
      .flatMap((event) => (event.type === 'wounded' ? [event.damage] : []));
    expect(blows).toEqual([5, 10, 5]);
  });

  test('wildfire and stoker combine: a kill lights the next monster, which then takes more', () => {
    const room = new Room('r@Z', { hero: { ...STOUT, might: 2, boons: ['wildfire', 'stoker'] } });
    room.play('w');
    expect(room.play('e')).toContainEqual(expect.objectContaining({ by: 'blow', damage: 7 + 4 }));
  });

  /** Between them these give every perk something to do. */
  const SCENES: [picture: string[], staging: Staging, commands: string[]][] = [
    [['...Z', '..@O', '..rZ'], {}, ['s', 'e', 'w', 'e', 'e', 'wait', 'e']],
    [['..@O'], { hero: { tools: { hook: 5 } } }, ['e', 'w', 'e', 'e', 'e']],
    [['Zr.', 'r@Z', '.Z.'], { hero: { might: 5 } }, ['w', 'e', 's']],
    [['.@j..'], {}, ['w', 'e', 'e']],
    [['@.Z..'], { monsters: { asleep: true, alert: 0 } }, ['e', 'e', 'e']],
    [['@Z', '.Z'], { gear: ['hammer'], hero: { tools: { shove: 0 } } }, ['e', 'shove east', 'e']],
    [['@..rZ'], { gear: ['bow'], hero: ARROWS }, ['shoot east', 'shoot east', 'wait']],
    [['@Z'], { under: 'water', monsters: { conditions: { poisoned: 9 } } }, ['e', 'wait']],
    [['@..Z'], { pack: ['net', 'firepot'] }, ['throw net east', 'throw firepot east', 'wait']],
    [['@C', 'c.'], { hero: { health: 20, might: 1 } }, ['e', 's', 's', 's']],
    [['@r'], { hero: { health: 20 } }, ['e', 'e']],
    [['@n', 'L.', '^.'], { breeds: { L: 'salamander' } }, ['wait', 'wait']],
    [['@^x=.'], { pack: ['bread'], hero: { health: 100 } }, ['e', 'use bread', 'e', 'e', 'e']],
    [['@...a'], { hero: { health: 5, conditions: { burning: 2 } } }, ['wait', 'wait', 'wait']],
    [['@....g', '.....O'], { monsters: { alert: 0 } }, ['wait', 'wait']],
    [['@....O'], { monsters: { alert: 0, asleep: true } }, ['e', 'e']],
  ];

  /** Everything that each scene comes to, with these perks from a boon. */
  function outcomesWith(perks: Perks): string {
    const table = BOONS as Record<BoonId, { perks: Perks }>;
    const own = table.matador.perks;
    table.matador.perks = perks;
    const outcomes = SCENES.map(([picture, staging, commands]) => {
      const room = new Room(picture, { ...staging, hero: { ...STOUT, ...staging.hero, boons: ['matador'] } });
      for (const command of commands) if (room.view.outcome === 'playing') room.refusal(command);
      return [room.picture, room.monsters, room.hero];
    });
    table.matador.perks = own;
    return JSON.stringify(outcomes);
  }

  test('every perk of every boon and piece of gear changes how some fight goes', () => {
    const sources = [...BOON_IDS.map((id) => BOONS[id]), ...ITEM_IDS.map((id) => ITEMS[id])];
    const perks = new Map(sources.flatMap(({ perks }) => Object.entries(perks ?? {})));
    const plain = outcomesWith({});
    expect([...perks].filter(([name, amount]) => outcomesWith({ [name]: amount }) === plain)).toEqual([]);
  });
});

describe('stalls and altars', () => {
  const wares = (...items: ItemId[]) => items.map((item) => ({ item, price: 50, sold: false }));

  test('wares are seen with the stall, and bought on it with gold and no turn', () => {
    const room = new Room('@8', { wares: wares('axe', 'net'), hero: gold(75) });
    expect([room.view.wares.length, room.refusal('buy 1')]).toEqual([2, 'no-stall']);
    room.play('e', 'buy 1');
    expect([room.hero.gear.weapon, room.hero.pouch.gold, room.view.turn]).toEqual(['axe', 25, 1]);
    expect(['buy 1', 'buy 2', 'buy 3'].map((command) => room.refusal(command))).toEqual([
      'sold',
      'too-dear',
      'bad-number',
    ]);
  });

  test('a stall that is not yet seen gives nothing away', () => {
    expect(new Room('@#8', { wares: wares('axe') }).view.wares).toEqual([]);
  });

  test('taking one prize sinks the other two', () => {
    const room = new Room('@<.<.<');
    const { level } = room.state;
    (['axe', 'hook', 'life'] as const).forEach((item, at) => (level.items[level.entry + 1 + 2 * at] = item));
    room.play('e', 'e', 'e', 'take');
    expect([room.picture, room.hero.tools]).toEqual(['...@..', { hook: 0 }]);
  });
});

describe('the bell', () => {
  const { time, hunter } = DEPTHS[0]!;
  const LONG = '@' + '.'.repeat(14);

  test('warns, tolls when the time is up and again after, and its hunters come and score nothing', () => {
    const room = new Room(LONG, { hero: { ...STOUT, might: 50 } });
    const heard: [string, number][] = [];
    while (room.view.turn < time + BELL.every) {
      const command = crawl.bot().advise(room.view, room.memory).command;
      for (const { type } of room.play(room.view.foes.length > 0 ? command : 'wait'))
        if (type === 'stirred' || type === 'tolled') heard.push([type, room.view.turn]);
    }
    expect(heard).toEqual([
      ['stirred', time - BELL.warning],
      ['tolled', time],
      ['tolled', time + BELL.every],
    ]);
    expect([room.view.kills, scoreOf(room.view)]).toEqual([{ [hunter]: 1 }, 0]);
  });

  test('is slowed, but not stopped, by a guardian in sight', () => {
    const room = new Room('@|M');
    room.wait(2 * BELL.slowed);
    expect(room.view.bell.turns).toBe(time - 2);
  });
});

describe.each((Object.keys(BREEDS) as BreedId[]).filter((id) => BREEDS[id].phases))('the guardian %s', (breed) => {
  const { phases, health } = BREEDS[breed];
  const arena = (staging: Staging) =>
    new Room(['.......', '.......', '..@M...', '.......', '.......'], { breeds: { M: breed }, ...staging });

  test('goes through each of its phases once, in order, as its health falls', () => {
    const room = arena({ hero: { ...STOUT, health: 1000, fullHealth: 1000 } });
    const risen = phases!.flatMap(({ below }) => {
      room.monsters[0]!.health = Math.floor(below * health) - 10;
      return room.wait(3).flatMap((event) => (event.type === 'acted' && event.deed === 'rises' ? [event.phase] : []));
    });
    expect(risen).toEqual(phases!.map((_, at) => at + 1));
  });

  test('says what it regains from a hero who stands off, and regains nothing from one who stays', () => {
    const [near, far] = ['@M', '@|M'].map(
      (picture) => new Room(picture, { breeds: { M: breed }, hero: STOUT, monsters: { health: health - 10 } }),
    );
    const { rallies } = BREEDS[breed];
    near!.wait(1);
    expect(far!.wait(1)).toContainEqual({ type: 'acted', breed, deed: 'mends', health: rallies });
    expect([...near!.healths, ...far!.healths]).toEqual([health - 10, health - 10 + rallies!]);
  });

  test('is held by a net, even when braced, but never by an arrow', () => {
    const room = new Room('@....M', {
      breeds: { M: breed },
      gear: ['harpoon'],
      pack: ['net'],
      hero: { ...STOUT, ...ARROWS },
      monsters: { conditions: { braced: 9 }, cooldown: 9 },
    });
    const heldAfter = (command: string) => (room.play(command), room.monsters[0]!.conditions.held);
    expect([heldAfter('shoot east'), heldAfter('throw net east')]).toEqual([undefined, 2]);
  });

  test('kills a well-armed hero who pokes and retreats', () => {
    const hero = health > 200 ? { fullHealth: 55, might: 6 } : { fullHealth: 40, might: 2 };
    const room = arena({ hero: { ...hero, health: 1 }, gear: ['chain'] });
    expect([winsByPoking(room.state), room.view.outcome]).toEqual([false, 'lost']);
  });
});
