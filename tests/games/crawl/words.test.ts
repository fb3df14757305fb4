import type { Stride } from '../../../src/engine/controls.ts';
import type { Line } from '../../../src/engine/scene.ts';
import type { Question } from '../../../src/engine/words.ts';
import type { Memory } from '../../../src/games/crawl/bot/memory.ts';
import { BREEDS } from '../../../src/games/crawl/content/breeds.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { HERO } from '../../../src/games/crawl/content/hero.ts';
import { ITEMS } from '../../../src/games/crawl/content/items.ts';
import { KITS } from '../../../src/games/crawl/content/kits.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { commandsOf } from '../../../src/games/crawl/rules/commands.ts';
import type { View } from '../../../src/games/crawl/rules/view.ts';
import { gearChange } from '../../../src/games/crawl/text/describe.ts';
import { narrate } from '../../../src/games/crawl/text/narration.ts';
import { ARROWS, Room, STOUT, type Staging } from './room.ts';

const { words, scenery } = crawl;
const { health } = KITS.wanderer;

const textOf = (lines: Line[]) => lines.map(([text]) => text);
const answerTo = (line: string, { view }: Room) =>
  textOf((words.interpret(line, view) as { tell: Line[] }).tell).join(' ');

function told(room: Room, command: string): string[] {
  const events = room.play(command);
  return textOf(words.after(room.view, narrate(events, room.view), events));
}

/** At a stall, with something of everything to do. */
function market(): Room {
  const wares = (['sword', 'healing'] as const).map((item) => ({ item, price: 10, sold: false }));
  const hero: Staging['hero'] = { tools: { blink: 0, hook: 0 }, pouch: { key: 1, arrows: 1, gold: 20 } };
  const room = new Room(['@8..f', '.....'], { gear: ['cudgel', 'bow'], pack: ['sleep', 'oilflask'], hero, wares });
  room.play('e');
  room.view.offer = ['matador', 'heavy', 'heat'];
  return room;
}

test('look lists what is in sight by direction and distance', () => {
  const { view } = new Room(['...Z', '@.1.', '~..>'], { items: ['healing'] });
  const { health: full, strength } = BREEDS.zombie;
  expect(textOf(words.look(view))).toEqual([
    'You are on depth 1, The Cellars.',
    `Health ${health}/${health}.`,
    `A zombie, 1 north, 3 east: health ${full}/${full}, alert. Your blow does ${HERO.blow}, and it strikes back for ${strength}. ` +
      `About ${Math.ceil(full / HERO.blow)} blows kill it, and about ${Math.ceil(health / strength)} of its own kill you.`,
    'Items: healing potion 2 east.',
    'Nearest: water 1 south.',
    'Ways: north 1 clear, east 3 clear, south 1 clear, west wall.',
    expect.stringMatching(/^Stairs 1, 1 south, 3 east, to The Root Caves: .+; .+\.$/),
    `The bell tolls in ${DEPTHS[0]!.time} turns.`,
  ]);
});

test('look gives each open choice beside its command', () => {
  const lines = textOf(words.look(market().view)).join('\n');
  expect(lines).toMatch(/buy 1: sword, 10 gold\..* In place of your cudgel: Blow \d+ → \d+/);
  expect(lines).toContain('choose 2: Heavy Hand: ');
});

test('a forecast says when a blow is free, and when it is unsure', () => {
  expect(answerTo('look zombie', new Room('@Z', { monsters: { conditions: { held: 3 } } }))).toContain(
    'it cannot strike back.',
  );
  expect(answerTo('look zombie', new Room('@Z"', { gear: ['hammer'] }))).toContain('(unsure');
  expect(answerTo('look zombie', new Room('@Z.', { gear: ['hammer'] }))).not.toContain('(unsure');
});

test("an account has an elite's gift, and a guardian's present attacks", () => {
  const elite = new Room('@Z', { monsters: { elite: { name: 'Grisk', gift: 'foul' } } });
  expect(answerTo('look grisk', elite)).toMatch(/^Grisk the Foul \(a zombie\): .*poisons/);
  const [attack] = BREEDS.monster.phases![0]!.becomes.big!;
  const accounts = [0, 1].map((phase) => answerTo('look monster', new Room('@M', { monsters: { phase } })));
  expect(accounts.map((account) => account.includes(`${attack!.name} (`))).toEqual([false, true]);
});

test.each([
  ['heavy hand', 'Heavy Hand: '],
  ['hook', '"hook DIR" uses it'],
  ['warrens', 'The Warrens: '],
  ["the kings' tombs", 'Tombs: '],
  ['reeling', 'Reeling: '],
  ['bell', 'The bell tolls in'],
  ['stall', 'buy 2: healing potion'],
])('"look %s" explains it', (thing, words) => {
  expect(answerTo(`look ${thing}`, market())).toContain(words);
});

test('a change of gear is told as before and after, with what is gained and lost', () => {
  const blowWith = (item: 'spear' | 'axe') => HERO.blow + ITEMS[item].perks!.blow!;
  expect(gearChange(new Room('@', { gear: ['spear'] }).view, 'axe')).toEqual([
    `Blow ${blowWith('spear')} → ${blowWith('axe')}`,
    'Gain: hits all round you',
    'Lose: reach of two squares',
  ]);
  expect(gearChange(new Room('@').view, 'leather')).toContain('Drawback: burning hurts double');
});

test('after a command come the changes, with a forecast only for a monster in reach', () => {
  const room = new Room(['@...f', '.....'], { hero: STOUT });
  expect(told(room, 'wait')).toEqual([`In sight: a toadstool 4 east (health ${BREEDS.toadstool.health}).`]);
  expect(told(room, 'e')).toEqual([expect.stringMatching(/^In sight: /), expect.stringMatching(/^Ways: /)]);
  room.play('e');
  expect(told(room, 'e').join(' ')).toMatch(/Health \d+\/500\. In reach: a toadstool 1 east .* Your blow does/);
  expect(told(new Room('@'), 'wait')).toEqual(['A turn passes.']);
});

test.each([
  ['s', 'move south'],
  ['drink healing potion', 'use healing'],
  ['eat loaf', 'use bread'],
  ['read scroll', 'use sleep'],
  ['drop 2', 'drop oilflask'],
  ['wield blood sickle', 'equip sickle'],
  ['fire e', 'shoot east'],
  ['pick up', 'take'],
  ['throw oil flask e 2', 'throw oilflask east 2'],
  ['throw 2 e', 'throw oilflask east'],
  ['blink s 1', 'blink south 1'],
  ['choose heavy hand', 'choose 2'],
  ['choose white', 'choose 3'],
  ['buy potion', 'buy 2'],
])('"%s" means "%s"', (typed, command) => {
  expect(words.interpret(typed, market().view)).toBe(command);
});

test('a throw can be given a part at a time', () => {
  const what = words.interpret('throw', market().view) as Question;
  expect((what.answer('oil') as Question).answer('e')).toBe('throw oilflask east');
});

test('every listed command is taken at its word, even one that would kill', () => {
  for (const { view } of [market(), new Room('.@Z', { gear: ['bow'], hero: { health: 1, ...ARROWS } })]) {
    const { list } = commandsOf(view);
    expect(list.map((command) => words.interpret(command, view))).toEqual(list);
  }
});

test('a typed step into harm asks first, and JSON takes it as meant', () => {
  const question = words.interpret('e', new Room('@=').view) as Question;
  expect(question.ask).toContain('Step into the lava?');
  expect([question.answer('yes'), question.answer('no'), question.fallback]).toEqual([
    'move east',
    { tell: [['You stay where you are.']] },
    'move east',
  ]);
});

test.each([
  ['explore', '@..1', { at: 3, pack: 1 }],
  ['travel healing potion', '@{.1', { at: 3, pack: 0 }],
  ['travel fountain', '@{.1', { at: 1, pack: 0 }],
])('"%s" walks all the way', (typed, picture, { at, pack }) => {
  const room = new Room(picture, { items: ['healing'] });
  const { walk } = words.interpret(typed, room.view) as { walk(view: View, memory: Memory): Stride };
  for (let stride = walk(room.view, room.memory); 'command' in stride; stride = walk(room.view, room.memory))
    room.play(stride.command);
  expect([room.picture.indexOf('@'), room.hero.pack.length]).toEqual([at, pack]);
});

test('the JSON view holds what is around the hero', () => {
  expect(words.report(new Room('@1r', { items: ['key'] }).view)).toMatchObject({
    row: 1,
    col: 1,
    health,
    monsters: [{ breed: 'rat', row: 1, col: 3, blowsToKill: Math.ceil(BREEDS.rat.health / HERO.blow) }],
    items: [{ item: 'key', row: 1, col: 2 }],
    around: { row: 0, col: 0, rows: ['#####', '#@-r#', '#####'] },
  });
});

test('the JSON view holds the open choices, numbered as their commands are', () => {
  expect(words.report(market().view)).toMatchObject({
    offer: ['matador', 'heavy', 'heat'],
    tools: { blink: 0, hook: 0 },
    stall: { row: 1, col: 2 },
    wares: [{ item: 'sword' }, { item: 'healing' }],
  });
});

test('a blow sounds like its weapon', () => {
  const sounds = ([[], ['sword'], ['axe'], ['spear'], ['hammer'], ['firebrand']] as const).map((gear) => {
    const room = new Room('@Z', { gear: [...gear] });
    return scenery.sounds(room.play('e'), room.view)[0];
  });
  expect(sounds).toEqual(['punch', 'slash', 'chop', 'stab', 'smash', 'flames'].map((sound) => `crawl-${sound}`));
});
