import * as v from 'valibot';
import { between, diceSchema, seedDice, type Dice } from '../../src/engine/dice.ts';
import type { Game } from '../../src/engine/game.ts';
import type { Migration } from '../../src/engine/saves.ts';
import { checked, whole } from '../../src/engine/schemas.ts';
import { readWhole } from '../../src/engine/setup.ts';
import { refuse } from '../../src/engine/verdict.ts';
import { button, sprite, stat } from '../../src/engine/widgets.ts';

interface Walk {
  dice: Dice;
  length: number;
  at: number;
  coins: number;
  ticks: number;
}

const PURSE_TO_COINS: Migration = {
  state(state) {
    const { purse, ...rest } = checked(v.looseObject({ purse: whole() }), state, 'The walk');
    return { ...rest, coins: purse };
  },
};

/**
 * A corridor to walk to the end of, digging for coins. Revision 2 stores `coins`, which revision 1 called `purse`, and
 * pays double for digging unless it plays alike.
 */
export function standIn({ revision = 1, playsAlike = false, realTime = false, namedSaves = true } = {}): Game<
  { length: number },
  any,
  Omit<Walk, 'dice'>,
  any
> {
  const money = revision === 1 ? 'purse' : 'coins';
  return {
    id: 'walk',
    title: 'Corridor',
    place: 'corridor',
    pitch: 'Walk east',
    about: ['Walk to the east end.'],
    revision,
    realTime,
    namedSaves,
    leastWindow: realTime ? [80, 24] : undefined,
    setup: {
      fields: [{ id: 'length', label: 'Length', kind: 'number', help: 'How far it is.' }],
      examples: [],
      resolve: (values) => ({ options: { length: readWhole(values, 'length', 2, 999) ?? 20 } }),
      values: ({ length }) => ({ length: `${length}` }),
      label: ({ length }) => `length ${length}`,
    },
    rules: {
      start: ({ seed, options }) => ({
        dice: seedDice(seed, 'walk'),
        length: options.length,
        at: 0,
        [money]: 0,
        ticks: 0,
      }),
      apply(state, command) {
        if (command === 'explode') throw new Error(`broken at ${(state.at = 99)}`);
        if (command === 'move east') state.at++;
        else if (command === 'move west' && state.at > 0) state.at--;
        else if (command === 'dig') state[money] += between(state.dice, 1, 9) * (playsAlike ? 1 : revision);
        else if (command === 'tick' && realTime) state.ticks++;
        else return refuse('no', 'You cannot do that.');
        return { ok: true, events: [{ type: command }] };
      },
      outcome: ({ at, length }) => (at === length - 1 ? 'won' : 'playing'),
      score: (state) => state[money],
    },
    saves: {
      migrations: revision === 1 ? [] : [{ ...PURSE_TO_COINS, playsAlike: playsAlike || undefined }],
      options: v.object({ length: whole(2) }),
      state: v.object({ dice: diceSchema, length: whole(2), at: whole(), [money]: whole(), ticks: whole() }),
      holdsTogether: ({ at, length }) => at < length,
    },
    view: (state) => ({ length: state.length, at: state.at, coins: state[money], ticks: state.ticks }),
    commands: () => ({ list: ['move east', 'dig'] }),
    scenery: {
      art: () => ({ hall: { sizes: [[1, 1]], sprites: { floor: sprite('floor', '.'), hero: sprite('hero', '@') } } }),
      board: ({ length }) => ({ place: 'hall', tileset: 'hall', width: length, height: 1 }),
      look: ({ at }, index) => (index === at ? 'hero' : 'floor'),
      changed: () => 'all',
      dress: ({ at, coins, ticks }) => ({
        title: `at ${at}`,
        focus: [at, 0],
        panels: { side: [stat('Coins', coins), stat('Ticks', ticks), [button('Dig here', 'dig')]] },
      }),
      opening: () => [['Go east.']],
      narrate: ([event], { coins }) => (event.type === 'dig' ? [[`You have ${coins} coins.`]] : []),
      sounds: () => ['step'],
      ending: () => ({ headline: 'The far end!', story: [['A long walk.']] }),
    },
    words: {
      help: [['dig', 'dig for coins']],
      welcome: () => [['Go east.']],
      look: ({ at }) => [[`You are at ${at}.`]],
      after: (_, told) => told,
      interpret: (line) => line,
      status: ({ coins }) => [[`${coins} coins in your purse`]],
      map: ({ at }) => [`${'.'.repeat(at)}@`],
      report: (view) => view,
      chart: () => ({}),
    },
    controls: {
      actions: [{ id: 'dig', keys: ['g'], label: 'dig', help: 'Dig for coins' }],
      attach: (hands) => ({
        press({ action }) {
          if (action === 'dig') hands.send('dig');
          else if (action === 'east' || action === 'west') hands.send(`move ${action}`);
        },
        click: (x) => hands.auto(() => (hands.view().at < x ? { command: 'move east' } : { stop: 'Arrived.' })),
        keys: () => ['move', 'dig'],
        offered: () => ['dig'],
      }),
    },
    bot: () => ({ advise: () => ({ command: 'move east', why: 'The end is east.' }) }),
    stepLimit: () => 2000,
    reached: ({ at }) => Math.floor(at / 10),
  };
}
