import { Playthrough } from '../../../src/engine/playthrough.ts';
import { beginLevel, firstBaggage, generate } from '../../../src/games/raid/generate/generate.ts';
import { villageRaid } from '../../../src/games/raid/index.ts';
import { survey } from '../../../src/games/raid/rules/plots.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import { conformance } from '../../support/conformance.ts';
import { startOf } from '../../support/host.ts';
import { expectAlike, type Twin } from '../../support/secrecy.ts';

/**
 * The field is in plain sight, so the only secret is the villages to come, which the dice hold. The twin has other dice,
 * and a first village that is put together again from only what can be seen of it.
 */
const twin: Twin<State> = ({ options }, states, dice) => {
  expect(states.at(-1)!.raid.level).toBe(1);
  const { kind, damage, ground, buildings, camps } = states[0]!.raid.village;
  const seen = buildings.map(({ kind, x, y, max }) => ({ kind, x, y, health: max, max, reload: 0 }));
  const village = {
    kind,
    damage,
    ground,
    buildings: seen,
    ...survey(seen),
    camps: camps.map(({ x, y }) => ({ x, y })),
  };
  return { dice, raid: beginLevel(village, options.hero, firstBaggage()) };
};

conformance(villageRaid, { values: { hero: 'queen' }, steps: 200, twin });

test('the next village is a secret up to the last tick of the march there', () => {
  const start = startOf(villageRaid, { hero: 'king' });
  const run = new Playthrough(villageRaid, { step: 0, state: generate(start) });
  const bot = villageRaid.bot();
  const played: string[] = [];
  while (run.outcome === 'playing' && run.view.respite !== 1) {
    const { command } = run.ask(bot);
    run.play(command);
    played.push(command);
  }
  expect(run.view).toMatchObject({ level: 1, phase: 'respite' });
  expectAlike(villageRaid, start, played, twin);
});
