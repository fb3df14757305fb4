import { USUAL_KINDS } from '../../../src/games/garden/content/plants.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { begin } from '../../../src/host/launch.ts';
import { savePath } from '../../../src/host/library.ts';
import { resume } from '../../../src/host/resume.ts';
import { Conversation } from '../../../src/text/conversation.ts';
import { hostOf, startOf } from '../../support/host.ts';
import { plot } from './plot.ts';

const { words } = garden;

test.each([
  ['plant sun maker 1 2', 'plant sun-maker 1 2'],
  ['plant daybell 1,2', 'plant sun-maker 1 2'],
  ['plant slowing shooter 0 3', 'plant slowing-shooter 0 3'],
  ['plant double 0 3', 'plant double-shooter 0 3'],
  ['plant row burner 4 8', 'plant row-burner 4 8'],
  ['plant 3 2 6', 'plant wall 2 6'],
  ['collect sun', 'collect'],
  ['bring wickbud, moon maker 1', 'bring lamp moon-maker shooter'],
  ['swap 9 for briar', `bring ${USUAL_KINDS.slice(0, 8).join(' ')} thorns`],
])('"%s" means "%s"', (line, command) => {
  expect(words.interpret(line, plot().state.known)).toBe(command);
});

test('look tells each row in words, and the report in numbers', () => {
  const { known } = plot('pw.P').wait(0.1).state;
  expect(words.look(known)[1]![0]).toBe(
    'Row 0: shooter at 0, wall at 1. Zombies: Potter at 3 (220 health, 300 armour).',
  );
  expect(words.report(known)).toMatchObject({
    time: 0.1,
    sun: 50,
    plants: [{ kind: 'shooter', row: 0, col: 0, health: 300 }, { kind: 'wall' }],
    zombies: [{ kind: 'potter', row: 0, col: 3, x: 3.97, armour: 300 }],
  });
});

test('a plant is asked for piece by piece, and each named save restores its own moment exactly', () => {
  const host = hostOf(garden);
  const session = begin(host, garden, startOf(garden));
  const talk = new Conversation(session, words, true);
  const moments = [
    ['plant', 'sun-maker', '3 0', 'tick 300', 'save early'],
    ['wait 425', 'save late'],
  ].map((lines) => {
    for (const line of lines) expect(talk.hear(line).refusal).toBeUndefined();
    return JSON.parse(JSON.stringify(session.run.state));
  });
  session.close();
  expect(moments[0].known.lawn.plants).toMatchObject([{ kind: 'sun-maker', row: 3, col: 0 }]);
  ['early', 'late'].forEach((name, at) => {
    const loaded = resume(host, savePath(host.home, name));
    loaded.close();
    expect(loaded.run.state).toEqual(moments[at]);
  });
});
