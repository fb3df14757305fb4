import { villageRaid } from '../../../src/games/raid/index.ts';
import { words } from '../../../src/games/raid/text/words.ts';
import { begin } from '../../../src/host/launch.ts';
import { Conversation } from '../../../src/text/conversation.ts';
import { hostOf, startOf } from '../../support/host.ts';
import { play, staged } from './picture.ts';

test.each([
  ['n', 'move north'],
  ['go w', 'move west'],
  ['turn e', 'face east'],
  ['army archers 9 balloons 3', 'army archer 9 balloon 3'],
  ['give up', 'give-up'],
  ['send archers 2', 'send archer 2'],
])('"%s" means "%s"', (line, command) => {
  expect(words.interpret(line, staged().raid)).toBe(command);
});

function answerTo(line: string, canAsk: boolean) {
  const session = begin(hostOf(villageRaid), villageRaid, startOf(villageRaid));
  const { question, events = [] } = new Conversation(session, words, canAsk).hear(line);
  session.close();
  return { question: question?.ask, events };
}

test('a camp that is left out is asked for in text', () => {
  expect(answerTo('send archer', true)).toEqual({ question: 'From which camp (1-3)?', events: [] });
});

test('a long wait stops at the offer of a retry in text, and ends the run as it always did in JSON', () => {
  const lastOf = (canAsk: boolean) => answerTo('tick 3000', canAsk).events.at(-1)!.type;
  expect([true, false].map(lastOf)).toEqual(['level-lost', 'lost']);
});

test('a camp that is left out is the first in JSON', () => {
  expect(answerTo('send archer', false)).toEqual({ events: [{ type: 'sent', troop: 'archer', point: 1 }] });
});

test('a hint that says to wait also says what comes next', () => {
  const state = staged('K');
  play(state, 'send barbarian 1');
  const { command, why } = villageRaid.bot().advise(state.raid);
  expect([command, why]).toEqual(['tick', expect.stringMatching(/^Then send barbarian \d\./)]);
});

test('look tells what the Queen would hit, and where', () => {
  const told = words.look(staged('Q.....#.H').raid).map(([text]) => text);
  expect(told).toContain('The volley would hit 1 wall and 1 hut, in rows 0-2 and columns 6-10.');
});

test('the JSON view holds the hero, the troops and what still stands', () => {
  const state = staged('KH.....C');
  play(state, 'special', 'send archer 2', 1);
  expect(words.report(state.raid)).toMatchObject({
    ticksLeft: 1799,
    hero: { kind: 'king', row: 0, col: 0, facing: 'east', health: 100, special: { readyIn: 99 } },
    troops: [{ kind: 'archer', health: 30 }],
    buildings: [{ kind: 'hall' }, { kind: 'cannon', row: 0, col: 7, health: 80 }],
    reserves: { barbarian: 6, archer: 5, balloon: 3 },
  });
});
