import { furthestReached } from '../../../src/host/reached.ts';
import { descent } from '../../../src/games/descent/index.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { homeAt } from '../../../src/host/home.ts';
import { scratch } from '../../support/host.ts';
import { dungeon } from '../../support/program.ts';
import { drawn, ladder } from './floors.ts';
import { begun, botGoing, must, playOn } from './runs.ts';

const told = (state: State, line: string) =>
  (descent.words.interpret(line, descent.view(state)) as any).tell.map(([text]: string[]) => text).join('\n');

function botCommands(state: State): string {
  const commands: string[] = [];
  playOn(state, botGoing(), undefined, (_, command) => (commands.push(command), must(state, command)));
  return `${commands.join('\n')}\n`;
}

test('looking at a place gives its exits, its clues and the caves that they cover', () => {
  expect(told(ladder('o@oMo'), 'look b2').split('\n')).toEqual([
    'B2 is a cave. You have been here.',
    'Exits: north to B1 (in doubt), east to C2 (in doubt), south to B3 (in doubt), west to A2 (in doubt).',
    'Smell 1: exactly one monster, two steps away. It covers B1, C1, A2, C2, D2, B3 and C3.',
    'Smell 1 at B2: maybe C1, D2 or C3 at two steps.',
  ]);
});

test('a smell says how far its source is, even with only a tunnel next door', () => {
  expect(told(drawn('@-o-M'), 'clues')).toContain('maybe C1 at two steps');
});

test('aiming names each cave that an arrow would land in', () => {
  expect(told(ladder('@ooM'), 'aim north')).toBe(
    'Shooting north: 1 B1 (bent, no beast), 2 C1 (bent), 3 D2 (bent), 4 C3 (bent), 5 B3 (bent, no beast).',
  );
});

test('a short step into a marked hazard asks, and the form that scripts use does not', () => {
  const state = ladder('@Moo');
  must(state, 'mark monster b2');
  const view = descent.view(state);
  expect(descent.words.interpret('e', view)).toMatchObject({ ask: expect.stringContaining('that you marked') });
  expect(descent.words.interpret('move east', view)).toBe('move east');
});

test('a run is won in text across a quit, is scored, and opens the next rank', () => {
  const home = scratch();
  expect(dungeon('descent --rank 2', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not open yet'),
  });
  const lines = botCommands(begun('text')).split('\n');
  const first = dungeon('descent --text --seed text', {
    home,
    input: `save mine\n${lines.slice(0, 60).join('\n')}\nquit\n`,
  });
  expect(first.stdout).toMatch(/A monster takes two hits.*no named saves/s);
  const rest = dungeon('resume --text', { home, input: lines.slice(60).join('\n') });
  expect(rest.stdout).toMatch(/You came through!.*Rank 2, Tracker, is open/s);
  expect(dungeon('scores', { home }).stdout).toContain('Descent');
  expect(dungeon('descent --rank 2 --json', { home }).objects()[0].view).toMatchObject({ rank: 2, floor: 1 });
}, 60_000);

test('a practice floor is unscored, and opens no rank', () => {
  const input = botCommands(begun('practice', { practice: { depth: 2, way: 1 } }));
  const { home, objects } = dungeon('descent --floor 2 --seed practice --json', { input });
  expect(objects().findLast(({ outcome }) => outcome).outcome).toBe('won');
  expect([dungeon('scores', { home }).stdout.includes('practice'), furthestReached(homeAt(home), 'descent')]).toEqual([
    false,
    0,
  ]);
});

test('a hint is held against its floor even when the player quits straight after it', () => {
  const { home } = dungeon('descent --floor 1 --seed hinted --text', { input: 'hint\nquit\n' });
  const input = botCommands(begun('hinted', { practice: { depth: 1, way: 1 } }));
  expect(dungeon('resume --text', { home, input }).stdout).toContain('flawless, with hints.');
});

test.each([
  ['--floor 9', 'from 1 to 8'],
  ['--vows hush,greed', 'greed'],
  ['--way 2', 'needs a floor to practise'],
])('%s is refused with its cause', (flags, cause) => {
  expect(dungeon(`descent ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
