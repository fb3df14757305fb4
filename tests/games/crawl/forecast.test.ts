// Random fights, in which the player's forecasts and the bot's hints are held against what really happens.
import { between, chance, pick, seedDice, shuffle, type Dice } from '../../../src/engine/dice.ts';
import { BOON_IDS } from '../../../src/games/crawl/content/boons.ts';
import { BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { GIFT_IDS } from '../../../src/games/crawl/content/elites.ts';
import { ITEMS, ITEM_IDS, SLOTS } from '../../../src/games/crawl/content/items.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { allowedCommands, parse, spell, type Command } from '../../../src/games/crawl/rules/commands.ts';
import { foresee } from '../../../src/games/crawl/rules/foresight.ts';
import { forecast } from '../../../src/games/crawl/rules/queries/forecast.ts';
import { targetOf } from '../../../src/games/crawl/rules/queries/targets.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import { isDeadly, warningAbout } from '../../../src/games/crawl/text/warnings.ts';
import { WAYS } from '../../../src/grid/area.ts';
import { restored } from '../../support/host.ts';
import { FUZZ } from '../../support/monkey.ts';
import { Room } from './room.ts';
import { must } from './runs.ts';

const SIDE = 7;
const BLOWS = ['blow', 'ambush', 'lunge'];

function brawl(dice: Dice, ground: string, health: number): Room {
  const squares = Array.from({ length: SIDE * SIDE }, () => pick(dice, [...ground]));
  const places = shuffle(dice, [...squares.keys()]);
  [...'@ABC'].forEach((mark, at) => (squares[places[at]!] = mark));
  const rows = Array.from({ length: SIDE }, (_, row) => squares.slice(row * SIDE, (row + 1) * SIDE).join(''));
  const ofKind = (kind: string) => ITEM_IDS.filter((id) => ITEMS[id].kind === kind);
  const room = new Room(rows, {
    breeds: Object.fromEntries([...'ABC'].map((mark) => [mark, pick(dice, BREED_IDS)])),
    gear: SLOTS.map((slot) => pick(dice, ofKind(slot))),
    pack: ['food', 'scroll', 'potion', 'thrown'].map((kind) => pick(dice, ofKind(kind))),
    under: ground.includes('"') ? pick(dice, ['floor', 'grass', 'water'] as const) : 'floor',
    monsters: {
      alert: between(dice, 0, 3),
      elite: chance(dice, 0.2) ? { name: 'Odda', gift: pick(dice, GIFT_IDS) } : null,
    },
    hero: {
      health,
      fullHealth: Math.max(health, 40),
      boons: shuffle(dice, [...BOON_IDS]).slice(0, between(dice, 0, 7)),
      tools: { shove: 0, blink: 2, swap: 0, hook: 1 },
      pouch: { key: 0, arrows: 3, gold: 0 },
    },
  });
  return room;
}

/** Calls the check at every step of some brawls. It may play a command itself, on a copy. */
function throughBrawls(name: string, brawls: number, ground: string, health: number, check: (room: Room) => void) {
  for (let number = 0; number < brawls * FUZZ; number++) {
    const dice = seedDice(`${number}`, name);
    const room = brawl(dice, ground, health);
    for (let step = 0; step < 16 && room.view.outcome === 'playing' && room.monsters.length > 0; step++) {
      check(room);
      const way = WAYS.find((one) => targetOf(room.view, one));
      const isBlow = way !== undefined && chance(dice, 0.6);
      must(room.state, spell(isBlow ? { verb: 'move', way } : pick(dice, allowedCommands(room.view))));
    }
    restored(crawl, room.state);
  }
}

const copyOf = (room: Room): State => JSON.parse(JSON.stringify(room.state));

test('a forecast equals the result, or says that it is unsure', () => {
  const tally = { sure: 0, unsure: 0, free: 0, slams: 0 };
  throughBrawls('forecast', 140, '........##""~~:{x', 200, (room) => {
    for (const way of WAYS) {
      const foe = targetOf(room.view, way)?.foe;
      if (!foe) continue;
      const { deals, takes, slams, unsure } = forecast(room.view, foe);
      tally[unsure ? 'unsure' : 'sure']++;
      if (unsure) continue;
      const events = must(copyOf(room), spell({ verb: 'move', way }));
      const blows = events.flatMap((event) =>
        event.type === 'wounded' && event.breed === foe.breed && BLOWS.includes(event.by) ? [event.damage] : [],
      );
      const answers = events.flatMap((event) =>
        event.type === 'hurt' && event.cause === foe.breed && event.attack === 'riposte' ? [event.damage] : [],
      );
      const place = room.picture;
      expect({ place, blows }).toEqual({ place, blows: expect.arrayContaining([deals]) });
      // The events do not tell two of a breed apart.
      if (room.monsters.filter(({ breed }) => breed === foe.breed).length > 1) continue;
      expect({ place, answers }).toEqual({ place, answers: deals < foe.health && takes > 0 ? [takes] : [] });
      if (takes === 0) tally.free++;
      if (slams) tally.slams++;
    }
  });
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
  expect(tally.unsure).toBeLessThan(tally.sure / 10);
});

test('a hammer promises no slam against ground that tall grass hides', () => {
  const [open, walled] = ['@n.', '@n#'].map((picture) => new Room(picture, { gear: ['hammer'], under: 'grass' }));
  const forecasts = [open!, walled!].map(({ view }) => forecast(view, view.foes[0]!));
  expect(forecasts[0]).toMatchObject({ deals: 8, slams: false, unsure: true });
  expect(forecasts[1]).toEqual(forecasts[0]);
});

test('foresight leaves the view as it was', () => {
  throughBrawls('untouched', 8, '........#"~:x^*;', 60, ({ view }) => {
    const before = JSON.stringify(view);
    for (const command of allowedCommands(view)) foresee(view, command);
    expect(JSON.stringify(view)).toBe(before);
  });
});

test('a hint never advises a death that another command avoids', () => {
  let scares = 0;
  throughBrawls('hints', 50, '............~:^', 12, (room) => {
    const { view } = room;
    const isFatal = (command: Command) => foresee(view, command).isFatal;
    const advised = parse(crawl.bot().advise(view, room.memory).command) as Command;
    if (isFatal({ verb: 'wait' })) scares++;
    if (!isFatal(advised)) return;
    expect({ place: room.picture, escapes: allowedCommands(view).filter((one) => !isFatal(one)) }).toEqual({
      place: room.picture,
      escapes: [],
    });
  });
  expect(scares).toBeGreaterThan(20);
});

test('a wait that is foreseen to kill does, and one that is not does not, when every monster is in sight', () => {
  let deaths = 0;
  throughBrawls('deadly', 80, '............~:', 12, (room) => {
    const rollsDice = room.monsters.some(({ breed }) => ['skeleton', 'imp', 'warlock'].includes(breed));
    if (rollsDice || room.view.foes.length < room.monsters.length || room.state.level.fires.length > 0) return;
    const isKilled = must(copyOf(room), 'wait').some(({ type }) => type === 'died' || type === 'revived');
    if (isKilled) deaths++;
    expect([room.picture, foresee(room.view, { verb: 'wait' }).isFatal]).toEqual([room.picture, isKilled]);
  });
  expect(deaths).toBeGreaterThan(20);
});

test('the warnings skip no look ahead that would have shown a death', () => {
  let deaths = 0;
  throughBrawls('spared', 60, '............~', 200, ({ view }) => {
    const frail = { ...view, hero: { ...view.hero, health: 1 } };
    const isFatal = (command: Command) => foresee(frail, command).isFatal;
    const isWaitFatal = isFatal({ verb: 'wait' });
    expect(isDeadly(frail)).toBe(isWaitFatal);
    // Where a wait is safe there is a way out, so each deadly step must be asked about.
    const steps = isWaitFatal ? [] : allowedCommands(frail).filter(({ verb }) => verb === 'move');
    for (const step of steps.filter(isFatal)) {
      deaths++;
      expect(warningAbout(frail, step)).toMatch(/^You would be killed/);
    }
  });
  expect(deaths).toBeGreaterThan(20);
});

test('between two toadstools with food in the pack, the hints do not trade blows to the death', () => {
  const room = new Room(['...', 'f@f', '...'], { hero: { health: 9 }, pack: ['bread', 'bread', 'apple'] });
  for (let turn = 0; turn < 12; turn++) room.play(crawl.bot().advise(room.view, room.memory).command);
  expect(room.hero.health).toBeGreaterThan(9);
});

test('the hints kill a puffer where there is a step out of its fire, and take it', () => {
  const room = new Room('...@p', { hero: { health: 10 } });
  for (let turn = 0; turn < 2; turn++) room.play(crawl.bot().advise(room.view, room.memory).command);
  expect([room.picture, room.hero.health]).toEqual(['..@**', 10]);
});

test('a hint says so when nothing can save the hero', () => {
  const room = new Room('Z@Z', { hero: { health: 1 } });
  expect(crawl.bot().advise(room.view, room.memory).why).toMatch(/^Nothing in sight can save you/);
});
