import type { Stride } from '../../../src/engine/controls.ts';
import type { Question } from '../../../src/engine/words.ts';
import type { Memory } from '../../../src/games/crawl/bot/memory.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import type { View } from '../../../src/games/crawl/rules/view.ts';
import { Room } from './room.ts';

const { words, scenery } = crawl;

test('look lists what is in sight by direction and distance', () => {
  const { view } = new Room(['...r', '@.1.', '~...'], { items: ['healing'] });
  expect(words.look(view).map(([text]) => text)).toEqual([
    'You are on depth 1, The Cellars.',
    'Health 30/30.',
    'A rat, 1 north, 3 east: health 7/7, alert. You hit for 5 and kill it in 2 blows; it strikes back for 2 and kills you in 15.',
    'Items: healing potion 2 east.',
    'Nearest: water 1 south.',
    'Ways: north 1 clear, east 3 clear, south 1 clear, west wall.',
  ]);
});

test.each([
  ['n', 'move north'],
  ['drink healing potion', 'use healing'],
  ['eat loaf', 'use bread'],
  ['read scroll', 'use sleep'],
  ['wield blood sickle', 'equip sickle'],
  ['fire e', 'shoot east'],
  ['pick up', 'take'],
])('"%s" means "%s"', (typed, command) => {
  expect(words.interpret(typed, new Room(['.', '@'], { pack: ['sleep'] }).view)).toBe(command);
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
    health: 30,
    monsters: [{ breed: 'rat', row: 1, col: 3, blowsToKill: 2 }],
    items: [{ item: 'key', row: 1, col: 2 }],
    around: { row: 0, col: 0, rows: ['#####', '#@-r#', '#####'] },
  });
});

test('a blow sounds like its weapon', () => {
  const sounds = ([[], ['sword'], ['axe'], ['spear'], ['hammer'], ['firebrand']] as const).map((gear) => {
    const room = new Room('@Z', { gear: [...gear] });
    return scenery.sounds(room.play('e'), room.view)[0];
  });
  expect(sounds).toEqual(['punch', 'slash', 'chop', 'stab', 'smash', 'flames'].map((sound) => `crawl-${sound}`));
});
