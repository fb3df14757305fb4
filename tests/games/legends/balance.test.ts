import { legends } from '../../../src/games/legends/index.ts';
import { playOut, simulate } from '../../../src/host/sim.ts';
import { restored, startOf } from '../../support/host.ts';
import { folderOf } from './fixtures.ts';

// How often it wins is the benchmark's to say. This plays only until it has seen both.
test('the bot wins some and loses some', () => {
  const outcomes = new Set<string>();
  for (let seed = 2; seed < 18 && outcomes.size < 2; seed++)
    outcomes.add(playOut(legends, startOf(legends, {}, `some-${seed}`), legends.bot()).outcome);
  expect([...outcomes].sort()).toEqual(['lost', 'won']);
});

test('the random bot loses', () => {
  expect(simulate(legends, startOf(legends), { runs: 3, strategy: 'random', seed: 'unseen' })).toMatchObject({
    lost: 3,
  });
});

const monsters = (row: string) => ({ 'Dragons.txt': row, 'Spirits.txt': '', 'Exoskeletons.txt': '' });
const items = (weapon: string, armor: string, potion: string, spell: string) => ({
  ...{ 'Weaponry.txt': weapon, 'Armory.txt': armor, 'Potions.txt': potion },
  ...{ 'FireSpells.txt': spell, 'IceSpells.txt': '', 'LightningSpells.txt': '' },
});

test('a party that can buy nothing loses', () => {
  const start = startOf(legends, { data: folderOf(items('', '', '', '')) });
  expect(simulate(legends, start, { runs: 2, strategy: 'expert', seed: 'unseen' })).toMatchObject({ lost: 2 });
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
  const { outcome, state } = playOut(
    legends,
    startOf(legends, { data: folderOf(files), heroes: '1' }, 'unseen'),
    legends.bot(),
  );
  expect(outcome).not.toBe('playing');
  expect(restored(legends, state)).toEqual(state);
});
