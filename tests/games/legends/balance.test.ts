import { guide } from '../../../src/games/legends/bot/bot.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { playOut, simulate } from '../../../src/host/sim.ts';
import { restored, startOf } from '../../support/host.ts';
import { folderOf } from './fixtures.ts';

test('the bot wins some and loses some, and the random bot loses', () => {
  const expert = simulate(legends, startOf(legends), { runs: 12, strategy: 'expert' });
  expect([expert.won >= 4, expert.lost >= 1, expert.stalled]).toEqual([true, true, 0]);
  expect(simulate(legends, startOf(legends), { runs: 3, strategy: 'random' })).toMatchObject({ lost: 3 });
});

test('a party that never shops loses', () => {
  expect(playOut(legends, startOf(legends), guide({ shops: false, casts: true })).outcome).toBe('lost');
});

const monsters = (row: string) => ({ 'Dragons.txt': row, 'Spirits.txt': '', 'Exoskeletons.txt': '' });
const items = (weapon: string, armor: string, potion: string, spell: string) => ({
  ...{ 'Weaponry.txt': weapon, 'Armory.txt': armor, 'Potions.txt': potion },
  ...{ 'FireSpells.txt': spell, 'IceSpells.txt': '', 'LightningSpells.txt': '' },
});

test.each<[string, Record<string, string>]>([
  ['nothing for sale', items('', '', '', '')],
  ['free goods', items('Axe 0 1 900 1', 'Cap 0 1 900', 'Brew 0 1 900 all', 'Zap 0 1 900 0')],
  ['useless goods', items('Axe 0 1 0 2', 'Cap 0 1 0', 'Brew 0 1 0 all', 'Zap 0 1 0 0')],
  ['an unbeatable monster', monsters('Doom 1 1000000 1000000 100')],
  ['a helpless hero', { 'Warriors.txt': 'Nil 0 0 0 0 0 0' }],
  [
    'a helpless hero and a harmless monster',
    { 'Warriors.txt': 'Nil 0 0 0 0 0 0', ...monsters('Moth 99 0 0 0'), ...items('', '', '', '') },
  ],
  ['the largest hero', { 'Warriors.txt': `Max${' 1000000'.repeat(6)}` }],
])('with %s the bot still finishes, in a state that can be saved', (_, files) => {
  const { outcome, state } = playOut(legends, startOf(legends, { data: folderOf(files), heroes: '1' }), guide());
  expect(outcome).not.toBe('playing');
  expect(restored(legends, state)).toEqual(state);
});
