import { dungeon } from '../../support/program.ts';
import { transcript } from './playing.ts';

test('every way of saying a move works, in plain sentences with no map art', async () => {
  const printed = await transcript('E,west,  Go  East ,move w,,e,e');
  expect(
    printed
      .match(/You are in a \w+ at row 0, column \d/g)!
      .map((line) => line.at(-1))
      .join(''),
  ).toBe('0101012');
  expect(printed).toContain('Exits lead east, south and west.\nThere is a faint smell');
  expect(printed).not.toMatch(/[[\]|─]/);
});

test('shoot and take alone ask for the rest, again when the answer is wrong', async () => {
  const printed = await transcript('e,e,take,ruby,arrows,shoot,up,map,e,9,1,status,shoot');
  expect(printed).toMatch(/Take what\?\nThere are no rubies here. Take what\?\nYou take 1 arrow/);
  expect(printed).toMatch(/"up" is not a direction.*\[>@ \].*Which direction\?\nHow many caves.*not "9".*A howl/s);
  expect(printed).toMatch(/a bow and 3 arrows.*Which direction\?\nRun file/s);
});

test('explore walks until it must stop, and says what it took and why it stopped', async () => {
  expect(await transcript('explore,explore')).toMatch(
    /You take 5 arrows.*You are in a .*needs an arrow.\nNo ground is proven safe/s,
  );
});

test('the classic dialogue prints the traditional lines, and ends with the inventory', async () => {
  const printed = await transcript('m,e,M,x,E,m,s,p,ruby,m,n,s,e,7,1,s,e,1,s,w,1,s,m,e,m,s,q', true);
  expect(printed).toContain(
    [
      'Treasure Found : {}',
      'Possible Moves : [South, East, West]',
      'Cave id: 2',
      'Weapons Found : {ARROW=5}',
      'Move, PickUp, Shoot (M-P-S)?',
    ].join('\n'),
  );
  expect(printed).toContain('Treasure Found : {DIAMOND=1, RUBY=1}');
  expect(printed).toMatch(/A howl.*killed a monster.*You miss.*out of arrows.*A dead monster lies here/s);
  expect(printed).toMatch(/Weapons: \{BOW=1\}\nTreasure Collected : \{RUBY=1\}\n$/);
});

test('`dungeon 5 6 true 3 50 4` is that dialogue', () => {
  const { status, stdout } = dungeon('5 6 true 3 50 4', { input: 'q\r\n' });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Welcome.*\(M-P-S\)\?.*Weapons: \{BOW=1, ARROW=3\}/s)]);
});

describe('a classic script stays in step', () => {
  const PROMPT = 'Move, PickUp, Shoot (M-P-S)?';
  const asked = async (typed: string) =>
    (await transcript(typed, true)).match(/M-P-S|Which direction|What distance|Which item/g)!.join(', ');

  test('after a step into a wall', async () => {
    expect(await transcript('m,n', true)).toContain(`There is a wall to the north. The way leads east.\n${PROMPT}`);
    expect(await asked('m,n,m,e')).toBe('M-P-S, Which direction, M-P-S, Which direction, M-P-S');
  });

  test('after a shot at a wall, which takes its distance and costs nothing', async () => {
    expect(await asked('s,n,2,m')).toBe('M-P-S, Which direction, What distance, M-P-S, Which direction');
    expect(await transcript('s,n,2,q', true)).toMatch(/wall to the north.*\{BOW=1, ARROW=3\}/s);
  });

  test('and an item that is not there is still asked for again', async () => {
    expect(await transcript('m,e,m,e,p,ruby,arrow,q', true)).toMatch(/no rubies here. Which item.*ARROW=4/s);
  });
});

test.each([
  ['shoot,save Here,e,save There,1', false],
  ['s,save Here,e,save There,1', true],
])('saving leaves a question open: %s', async (typed, classic) => {
  expect(await transcript(typed, classic)).toMatch(/Saved.*Here.*direction.*Saved.*There.*caves.*You miss/s);
});

test.each(['yes', 'no'])('so does answering %s to overwriting a save', async (answer) => {
  expect(await transcript(`save A,shoot,e,save A,${answer},1`)).toMatch(/How many caves.*How many caves.*You miss/s);
});

test('the welcome says what marks a run as helped', async () => {
  expect(await transcript('q')).toMatch(/"explore" also deduces.*marks the run as helped.*A hint marks the run/s);
});

test('so does the classic one, and its help lists its own commands', async () => {
  const printed = await transcript('help', true);
  expect(printed).toMatch(/^Welcome.*hint marks the run/m);
  expect([/ p +pick up/.test(printed), printed.includes('explore plain')]).toEqual([true, false]);
});
