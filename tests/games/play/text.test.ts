import { dungeonMaster } from '../../../src/games/play/index.ts';
import { begin } from '../../../src/host/launch.ts';
import { playInText } from '../../../src/text/text-game.ts';
import { hostOf, startOf } from '../../support/host.ts';
import { dungeon } from '../../support/program.ts';

/** Plays the tutorial's dungeon, and returns what was printed. */
async function transcript(typed: string, classic = false): Promise<string> {
  const session = begin(hostOf(dungeonMaster), dungeonMaster, startOf(dungeonMaster, { tutorial: 'true' }));
  const lines = typed.split(',');
  let printed = '';
  const print = (line: string) => void (printed += `${line}\n`);
  const console = {
    read: async () => lines.shift(),
    say: (told: any) => told.forEach(([text]: any) => print(text)),
    sayUnbroken: (told: readonly string[]) => told.forEach(print),
    keepPace: async () => {},
    print,
    warn: print,
    close() {},
  };
  await playInText(session, console, { classic, bot: false });
  return printed;
}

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
