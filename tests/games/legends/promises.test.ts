// What programs and saves of the first release can rely on, and that nothing is offered only to be refused.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { chance, pick, seedDice } from '../../../src/engine/dice.ts';
import { fightOn } from '../../../src/games/legends/bot/walks.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { threat, victimsOf } from '../../../src/games/legends/rules/queries/combat.ts';
import { stockHere } from '../../../src/games/legends/rules/queries/markets.ts';
import { whyNotFight } from '../../../src/games/legends/rules/queries/refusals.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { resume } from '../../../src/host/resume.ts';
import { hostOf, scratch, startOf } from '../../support/host.ts';
import { ambush, gameOf, play } from './fixtures.ts';

const begin = (seed: string, values = {}) => legends.rules.start(startOf(legends, values, seed), () => {});
const copyOf = (state: State): State => {
  const { catalogue, ...known } = state.known;
  const copy = JSON.parse(JSON.stringify({ ...state, known }));
  return { ...copy, known: { ...copy.known, catalogue } };
};

test('through a run, all that is listed is accepted, and no monster does other than it showed', () => {
  const state = begin('listed', { size: '6' });
  const { known } = state;
  const [dice, bot, verbs] = [seedDice('listed', 'whims'), legends.bot(), new Set<string>()];
  for (let step = 0; known.outcome === 'playing' && step < 400; step++) {
    const { list } = legends.commands(known);
    const isNews = list.some((command) => !verbs.has(command.split(' ')[0]!));
    for (const command of isNews || step % 25 === 0 ? list : []) {
      verbs.add(command.split(' ')[0]!);
      const verdict = legends.rules.apply(copyOf(state), command);
      if (!verdict.ok || legends.words.interpret(command, known) !== command) throw new Error(`"${command}" is listed`);
    }
    if (known.battle?.turn === known.party.length - 1) expectShownBlows(copyOf(state));
    play(state, chance(dice, 0.02) ? pick(dice, list) : bot.advise(known, undefined).command);
  }
  expect([...verbs]).toEqual(expect.arrayContaining(['skill', 'choose', 'give', 'outfit', 'cast', 'buy']));
});

/** Passes the last turn of a round by a guard that is already up, so that it changes nothing that is shown. */
function expectShownBlows(state: State): void {
  const { known } = state;
  Object.assign(known.party.at(-1)!, { guarding: true, relics: [] });
  const shown = known.battle!.foes.flatMap((foe) =>
    victimsOf(known, foe).map((hero) => `${foe.name} ${hero.name} ${threat(known, foe, hero).damage}`),
  );
  const dealt = play(state, 'guard').flatMap((event) =>
    event.type === 'menaced'
      ? event.blows.filter(({ damage }) => damage > 0).map(({ hero, damage }) => `${event.monster} ${hero} ${damage}`)
      : [],
  );
  expect(dealt.filter((blow) => !shown.includes(blow))).toEqual([]);
}

test('fighting it out is open just when it would take a step', () => {
  const answers = (
    [
      [1, 'wilds'],
      [50, 'wilds'],
      [1, 'champion'],
    ] as const
  ).map(([damage, site]) => {
    const state = gameOf();
    ambush(state, { damage }, site);
    return [whyNotFight(state.known) === undefined, 'command' in fightOn(state.known, state.known.battle!)];
  });
  expect(answers).toEqual([
    [true, true],
    [false, false],
    [false, false],
  ]);
});

test('a program that knows only the first commands plays on past every offer, to an end', () => {
  const state = begin('old', { size: '5' });
  const { known } = state;
  const blind = () => ({ ...known, prizes: [], land: { ...known.land, encounters: [] } });
  const advised = () => legends.bot().advise(blind(), undefined).command;
  let stepsPastOffers = 0;
  for (let step = 0; known.outcome === 'playing' && step < 3000; step++) {
    const command = advised();
    const [errand] = command === 'outfit' ? (legends.words.report(known) as any).outfit : [];
    if (known.prizes.length > 0) stepsPastOffers++;
    play(
      state,
      errand
        ? `${errand.verb} ${errand.hero} ${errand.item}`
        : command.replace(/^skill.*/, 'attack').replace(/^give (\S+ \S+).*/, 'use $1'),
    );
  }
  expect(stepsPastOffers).toBeGreaterThan(0);
  expect(known.outcome).not.toBe('playing');
});

test('a save of the first revision keeps its champion and wares, and is paid the rewards that it earned', () => {
  const path = join(scratch(), 'run.dungeon');
  writeFileSync(
    path,
    brotliDecompressSync(readFileSync(join(packageRoot, 'tests/revisions/legends-1/middle.dungeon.br'))),
  );
  const session = resume(hostOf(legends), path);
  session.close();
  const state = session.run.state as State;
  const { known } = state;
  const { lairs, champions } = known.deeds;
  expect(known.land.legend).toMatchObject({
    name: known.catalogue.monsters[known.land.champion]!.name,
    epithet: 'Fen Regent',
  });
  expect(stockHere({ ...known, at: known.land.tiles.indexOf('market') })).toEqual(known.catalogue.items);
  expect(known.owed).toBe(lairs + champions);
  while (known.outcome === 'playing' && known.prizes.length === 0)
    play(state, legends.bot().advise(known, undefined).command);
  expect(known.prizes).toHaveLength(3);
});

test('where a run stands fits the list of saves', () => {
  const { known } = gameOf();
  known.party[0]!.level = 99;
  const places = [0, 1, 2].map((realm) => legends.whereabouts!({ ...known, land: { ...known.land, realm } }));
  expect(places[1]).toBe('land 2, Lantern Fens, level 99');
  expect(places.filter((place) => place.length > 36)).toEqual([]);
});
