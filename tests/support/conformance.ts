import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { chance, pick, seedDice } from '../../src/engine/dice.ts';
import { Fault } from '../../src/engine/faults.ts';
import type { Game, GameState } from '../../src/engine/game.ts';
import { keyFrame, paint, sameScene, sceneFrom } from '../../src/engine/patch.ts';
import { Run } from '../../src/engine/run.ts';
import { restoreOptions, restoreSnapshot } from '../../src/engine/saves.ts';
import { ROLES } from '../../src/engine/scene.ts';
import type { Values } from '../../src/engine/setup.ts';
import { packageRoot } from '../../src/host/home.ts';
import { Keymap, LAYOUTS } from '../../src/host/keymap.ts';
import { begin } from '../../src/host/launch.ts';
import { resume } from '../../src/host/resume.ts';
import { playOut } from '../../src/host/sim.ts';
import { readTape } from '../../src/recording/read.ts';
import { verify } from '../../src/recording/verify.ts';
import { asciiFor } from '../../src/strings/ascii.ts';
import { columnsOf } from '../../src/strings/width.ts';
import { Conversation } from '../../src/text/conversation.ts';
import { hostOf, startOf } from './host.ts';
import { FUZZ, meddle } from './monkey.ts';
import { playing } from './screen.ts';
import { expectAlike, type Twin } from './secrecy.ts';

export interface Entrant<State> {
  /** The settings to play with. */
  values: Values;
  /** How many steps each check plays, at most. */
  steps: number;
  twin: Twin<State>;
}

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const json = JSON.stringify;

/** The promises that every game makes to the host. */
export function conformance<State extends GameState>(
  game: Game<any, State, any, any, any>,
  { values, steps, twin }: Entrant<State>,
): void {
  const fresh = (seed: string) => Run.begin(game, startOf(game, values, seed));

  /** Mostly the bot's moves, so that play gets somewhere, with enough random ones to leave its path. */
  function* wander(run: Run, seed: string, play = (command: string) => run.play(command), whims = 0.08) {
    const dice = seedDice(seed, 'wander');
    const bot = game.bot();
    for (let step = 0; step < steps && run.outcome === 'playing'; step++) {
      const command = chance(dice, whims) ? pick(dice, game.commands(run.view).list) : run.ask(bot).command;
      const result = play(command);
      if (!result.ok) throw new Error(`"${command}" was offered or advised, and then refused: ${result.error}`);
      yield result;
    }
  }

  /** Stops at about ten points of each of a few runs. */
  function* moments(name: string) {
    for (let round = 0; round < 2 * FUZZ; round++) {
      const run = fresh(`${name} ${round}`);
      yield run;
      for (const { number } of wander(run, name + round)) {
        if (number % Math.ceil(steps / 10) === 0 && run.outcome === 'playing') yield run;
      }
    }
  }

  describe(`${game.title} conforms`, () => {
    test('replay equals play, and the file verifies', () => {
      const session = begin(hostOf(game), game, startOf(game, values, 'replay'));
      const shown = new Map([[0, copy(keyFrame(session.run.scene))]]);
      for (const { number } of wander(session.run, 'replay', (command) => session.play(command))) {
        if (number % 7 === 0) shown.set(number, copy(keyFrame(session.run.scene)));
      }
      session.close();
      const tape = readTape(session.path);
      expect([tape.damage, tape.last]).toEqual([undefined, session.run.step]);
      for (const [step, frame] of shown)
        expect([step, sameScene(tape.sceneAt(step), sceneFrom(frame))]).toEqual([step, true]);
      expect(verify(tape, game)).toEqual([expect.stringContaining('every step matches')]);
    });

    test('a resumed run has the same future as one that never stopped', () => {
      const host = hostOf(game);
      const unbroken = fresh('future');
      let session = begin(host, game, startOf(game, values, 'future'));
      for (const { number, command, events, patch } of wander(unbroken, 'future', undefined, 0.02)) {
        expect(json(session.play(command))).toBe(json({ ok: true, number, command, events, patch }));
        if (number % Math.ceil(steps / 4) !== 3 || unbroken.outcome !== 'playing') continue;
        session.close();
        session = resume(host, session.path);
      }
      session.close();
      expect(copy(session.run.state)).toEqual(unbroken.state);
      expect(session.run.memory).toEqual(unbroken.memory);
    });

    test('every listed command is accepted, by the rules and as typed text', () => {
      for (const run of moments('listed')) {
        const { list } = game.commands(run.view);
        expect(list.length).toBeGreaterThan(0);
        for (const command of list.filter((_, at) => at % Math.ceil(list.length / 25) === 0)) {
          expect([command, game.rules.apply(copy(run.state) as State, command).ok]).toEqual([command, true]);
          if (command !== 'tick') expect(game.words.interpret(command.toLowerCase(), run.view)).toBe(command);
        }
      }
    });

    if (game.namedSaves)
      test('a save can always say where it stands, in a few words', () => {
        for (const run of moments('whereabouts')) expect(game.whereabouts!(run.view)).toMatch(/^.{5,36}$/);
      });

    test('junk never throws, and a refusal changes nothing', () => {
      const odd = [
        '',
        '0',
        '-1',
        '1.5',
        '999',
        '1e9',
        'NaN',
        'north',
        'up',
        '__proto__',
        'constructor',
        'length',
        '\x1b[2J',
      ];
      for (const run of moments('junk')) {
        const known = [...game.commands(run.view).list, ...game.words.help.map(([usage]) => usage)].flatMap((line) =>
          line.split(' '),
        );
        const words = fc.array(fc.constantFrom(...odd, ...new Set(known)), { maxLength: 4 });
        const junk = fc.oneof(
          words.map((list) => list.join(' ')),
          fc.string({ unit: 'binary', maxLength: 12 }),
        );
        const before = json(run.state);
        let state = copy(run.state) as State;
        for (const line of fc.sample(junk, { seed: run.step, numRuns: 25 })) {
          game.words.interpret(line.toLowerCase().trim(), game.view(state));
          const verdict = game.rules.apply(state, line);
          if (verdict.ok) state = JSON.parse(before);
          else
            expect([line, verdict.code, verdict.error]).toEqual([
              line,
              expect.stringMatching(/^[a-z-]+$/),
              expect.stringMatching(/^\P{Cc}+$/u),
            ]);
          if (json(state) !== before) expect({ line, state }).toEqual({ line, state: JSON.parse(before) });
        }
      }
    });

    test('two worlds that differ only beyond the senses cannot be told apart', () => {
      for (let round = 0; round < 3 * FUZZ; round++) {
        const start = startOf(game, values, `secrets ${round}`);
        const played = Array.from(wander(fresh(start.seed), start.seed), ({ command }) => command);
        // Early on there is most to hide, and later there have been most chances to let it slip.
        for (const share of [0, 0.1, 1]) expectAlike(game, start, played.slice(0, played.length * share), twin);
      }
    });

    test('the bot finishes its games, and a fresh one gives the same advice as one that played along', () => {
      expect(
        playOut(game, startOf(game, { ...game.setup.simulated, ...values }, 'finish'), game.bot()).outcome,
      ).not.toBe('playing');
      const run = fresh('advice');
      const bot = game.bot();
      for (const { number } of wander(run, 'advice')) {
        if (run.outcome !== 'playing') break;
        const before = number % 11 === 0 && json(run.state);
        const advice = run.ask(bot);
        if (!before) continue;
        expect(game.bot().advise(game.view(copy(run.state) as State), run.memory && copy(run.memory))).toEqual(advice);
        expect(advice.why).toMatch(/\w.*[.!]$/);
        expect(json(run.state)).toBe(before);
      }
    });

    test('scenes leave no changed cell behind, and name only sprites, roles and sounds that exist', () => {
      const art = game.scenery.art();
      const run = fresh('scenes');
      const layers = new Set<string>();
      const sounds = new Set<string>();
      for (const { number, patch } of wander(run, 'scenes', undefined, 0.02)) {
        if (number % 5 === 0) expect(paint(run.scene, game.scenery, run.view, true)).toEqual({});
        const looks = [
          ...(patch.cells ?? []).map(([look]) => look),
          ...(patch.actors ?? []).map(([, actor]) => actor?.[2]),
        ];
        for (const look of looks)
          for (const layer of look ? look.split('|') : [])
            layers.add(`${run.scene.board.tileset}:${layer.split('=')[0]}`);
        for (const sound of [...(patch.sounds ?? []), ...run.scene.ambient, run.scene.music])
          if (sound) sounds.add(sound);
      }
      const isKnown = ([tileset, sprite, role = 'text']: string[]) =>
        art[tileset!]?.sprites[sprite!] && ROLES.includes(role as never);
      expect([...layers].filter((layer) => !isKnown(layer.split(':')))).toEqual([]);
      expect([...sounds].filter((sound) => !existsSync(join(packageRoot, 'assets', 'sounds', `${sound}.wav`)))).toEqual(
        [],
      );
      expect(sounds.size).toBeGreaterThan(0);
    });

    test('art is one column a character, and has an ASCII form', () => {
      for (const [name, sprite] of Object.values(game.scenery.art()).flatMap(({ sprites }) =>
        Object.entries(sprites),
      )) {
        const marks = (frames = sprite.frames) => [
          ...frames
            .flatMap(({ rows }) => rows)
            .join('')
            .replace(/[§?\xa0]/g, ''),
        ];
        expect([name, marks().filter((mark) => columnsOf(mark) !== 1)]).toEqual([name, []]);
        expect([name, marks(sprite.ascii).filter((mark) => asciiFor(mark) === '?')]).toEqual([name, []]);
      }
    });

    test('no keys collide', () => {
      for (const layout of LAYOUTS) expect(new Keymap(game, layout, {}).collisions()).toEqual([]);
    });

    test('its settings come back from a run file and from the form, and damaged ones are refused', () => {
      const { options } = startOf(game, values);
      expect(restoreOptions(game.saves, copy(options), game.revision)).toEqual(options);
      expect(startOf(game, game.setup.values(options)).options).toEqual(options);
      expect(() => restoreOptions(game.saves, 'junk', game.revision)).toThrow(Fault);
      const state = copy(fresh('damage').state);
      for (const key of Object.keys(state))
        expect(() => restoreSnapshot(game.saves, { state: { ...state, [key]: [[['junk']]] } }, game.revision)).toThrow(
          Fault,
        );
      expect(game.saves.migrations).toHaveLength(game.revision - 1);
      expect(game.pitch.length).toBeLessThanOrEqual(52);
    });

    test('in text it answers the shared commands without taking a step', () => {
      const session = begin(hostOf(game), game, startOf(game, values));
      const conversation = new Conversation(session, game.words, true);
      for (const line of ['help', 'look', 'map', 'status', 'hint'])
        expect(conversation.hear(line).lines.length).toBeGreaterThan(0);
      expect(conversation.hear('map').lines.join('')).toMatch(/^[ -~]+$/);
      expect(session.run.step).toBe(0);
      session.close();
    });

    if (game.realTime)
      test.each([
        ['tick', 1],
        ['wait', 1],
        ['tick 30', 30],
        ['wait 30', 30],
      ])('in text "%s" passes %d ticks', (line, ticks) => {
        const session = begin(hostOf(game), game, startOf(game, values));
        new Conversation(session, game.words, true).hear(line);
        session.close();
        expect(session.run.step).toBe(ticks);
      });

    test('random keys, clicks and resizes never crash it or put it out of step with its replay', () => {
      jest.useFakeTimers();
      try {
        for (let round = 0; round < 2 * FUZZ; round++) {
          const screen = playing(game, { values, seed: `monkey ${round}`, unicode: round % 2 === 0 });
          const dice = seedDice(`${round}`, 'monkey');
          for (let input = 0; input < 250 && !screen.exited; input++) meddle(screen, dice);
          screen.app.close();
          const { replays } = screen.app.host.home;
          for (const file of readdirSync(replays))
            expect(verify(readTape(join(replays, file)), game)).toEqual([expect.stringContaining('matches')]);
        }
      } finally {
        jest.useRealTimers();
      }
    });
  });
}
