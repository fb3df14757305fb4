import type { Stride } from '../engine/controls.ts';
import { Fault } from '../engine/faults.ts';
import type { Advice, GameEvent } from '../engine/game.ts';
import type { Line } from '../engine/scene.ts';
import { refuse, type Refusal } from '../engine/verdict.ts';
import type { Dialogue, Meaning, Question } from '../engine/words.ts';
import type { Session } from '../host/session.ts';
import { quoted } from '../strings/prose.ts';
import { LONGEST_LINE } from './lines.ts';

const MOST_TICKS = 3000;
const MOST_STRIDES = 1000;

export interface Answer {
  lines: Line[];
  events?: GameEvent[];
  /** Set when the rules accepted the line: `lines` is then its narration. */
  played?: boolean;
  /** Why an automatic walk stopped. */
  stopped?: Line[];
  refusal?: Refusal;
  question?: Question;
  hint?: Advice;
  map?: boolean;
  quit?: boolean;
}

const SHARED_HELP: [string, string][] = [
  ['look', 'describe your surroundings'],
  ['map', 'draw what you know'],
  ['status', 'describe yourself'],
  ['hint', 'what to do next, and why; it marks the run as helped'],
  ['save NAME', 'keep a named save'],
  ['quit', 'save and leave'],
];

const ASIDES = ['help', '?', 'look', 'map', 'status', 'hint'];

const plain = (lines: string[]): Line[] => lines.map((text) => [text]);
const refused = (refusal: Refusal): Answer => ({ lines: [], refusal });

/** Turns typed lines into commands and answers. The text and JSON front ends differ only in how they print them. */
export class Conversation {
  private readonly session: Session;
  private readonly dialogue: Dialogue<unknown, GameEvent>;
  private readonly canAsk: boolean;
  private question?: Question;
  private overwriting?: string;

  constructor(session: Session, dialogue: Dialogue<unknown, GameEvent>, canAsk: boolean) {
    this.session = session;
    this.dialogue = dialogue;
    this.canAsk = canAsk;
  }

  hear(typed: string): Answer {
    if (typed.length > LONGEST_LINE) {
      const refusal = refuse('unknown-command', `That line is too long: the limit is ${LONGEST_LINE} characters.`);
      return this.aside(refused(refusal), this.question);
    }
    const raw = typed.replace(/^\ufeff/, '').trim();
    const line = raw.toLowerCase().replace(/\s+/g, ' ');
    const { question, overwriting } = this;
    this.question = this.overwriting = undefined;

    if (overwriting !== undefined && /^(y|yes)$/.test(line)) return this.aside(this.save(overwriting, true), question);
    if (overwriting !== undefined && /^(n|no|cancel|)$/.test(line))
      return this.aside({ lines: [['The old save is kept.']] }, question);
    if (/^(quit|q|exit)$/.test(line)) return { lines: [], quit: true };
    // A save's name keeps its capitals.
    if (/^save( |$)/.test(line)) return this.aside(this.save(raw.slice(4).trim(), !this.canAsk), question);
    if (question && line === 'cancel') return { lines: [['Never mind.']] };
    if (question && (line === '' || ASIDES.includes(line)))
      return this.aside(this.shared(line) ?? { lines: [] }, question);
    if (question) return this.follow(question.answer(line));
    if (line === '') return this.canAsk ? { lines: [] } : refused(refuse('empty', 'The line is empty. Try help.'));
    return this.shared(line) ?? this.follow(this.dialogue.interpret(line, this.session.run.view));
  }

  /** Looking around or saving does not answer a question, so it stays open, and is asked again afterwards. */
  private aside(answer: Answer, open: Question | undefined): Answer {
    this.question = open && { ...open, complaint: undefined };
    return { ...answer, question: answer.question ?? this.question };
  }

  private follow(meaning: Meaning): Answer {
    if (typeof meaning === 'string') return this.shared(meaning) ?? this.play(() => ({ command: meaning }), 1);
    if ('walk' in meaning)
      return this.play(() => meaning.walk(this.session.run.view, this.session.run.memory), MOST_STRIDES);
    if ('tell' in meaning) return { lines: meaning.tell };
    if ('ok' in meaning) return refused(meaning);
    if (this.canAsk) return { lines: [], question: (this.question = meaning) };
    return meaning.fallback
      ? this.follow(meaning.fallback)
      : refused(refuse('incomplete', `Say it all on one line. ${meaning.ask}`));
  }

  private shared(line: string): Answer | undefined {
    const { game, run } = this.session;
    if (game.realTime && /^(tick|wait)( |$)/.test(line)) return this.tick(line.slice(5) || '1');
    switch (line) {
      case 'help':
      case '?':
        return { lines: this.help() };
      case 'look':
        return { lines: this.dialogue.look(run.view) };
      case 'status':
        return { lines: game.words.status(run.view) };
      case 'map':
        return { lines: plain(game.words.map(run.view)), map: true };
      case 'hint': {
        const { command, why } = this.session.advice('hints');
        return { lines: [[`Hint: ${command}. ${why}`, 'accent']], hint: { command, why } };
      }
    }
    return undefined;
  }

  private help(): Line[] {
    const { game } = this.session;
    const time: [string, string][] = game.realTime
      ? [['tick [N]', `let N tenths of a second pass, up to ${MOST_TICKS}`]]
      : [];
    const all = [
      ...this.dialogue.help,
      ...time,
      ...SHARED_HELP.filter(([usage]) => game.namedSaves || !usage.startsWith('save')),
    ];
    const width = Math.max(...all.map(([usage]) => usage.length));
    return plain([
      ...game.about,
      'Commands:',
      ...all.map(([usage, meaning]) => `  ${usage.padEnd(width)}  ${meaning}`),
    ]);
  }

  private tick(amount: string): Answer {
    const ticks = /^\d+$/.test(amount) ? Number(amount) : 0;
    if (ticks >= 1 && ticks <= MOST_TICKS) return this.play(() => ({ command: 'tick' }), ticks);
    return refused(refuse('bad-ticks', `tick takes a whole number from 1 to ${MOST_TICKS}, not ${quoted(amount)}.`));
  }

  private play(next: () => Stride, times: number): Answer {
    const { session } = this;
    const answer = { lines: [] as Line[], events: [] as GameEvent[], stopped: [] as Line[], played: true };
    for (let done = 0; done < times && (done === 0 || session.run.outcome === 'playing'); done++) {
      const stride = next();
      if ('isHint' in stride && stride.isHint) session.mark('hints');
      const step = 'stop' in stride ? refuse('cannot-walk', stride.stop) : session.play(stride.command);
      if (!step.ok && done === 0) return refused(step);
      if (!step.ok) return { ...answer, stopped: step.error ? [[step.error, 'accent']] : [] };
      answer.lines.push(...(step.patch.say ?? []));
      answer.events.push(...step.events);
      if (session.game.realTime) session.mark('untimed');
      if (this.canAsk && step.events.some((event) => this.dialogue.interrupts?.(event))) break;
    }
    return answer;
  }

  private save(name: string, mayOverwrite: boolean): Answer {
    try {
      if (!name && this.session.game.namedSaves)
        return refused(refuse('incomplete', 'Give the save a name: save NAME.'));
      const existed = this.session.hasSave(name);
      if (existed && !mayOverwrite) {
        this.overwriting = name;
        return {
          lines: [],
          question: {
            ask: `There is already a save called ${quoted(name)}. Overwrite it (yes or no)?`,
            answer: String,
          },
        };
      }
      this.session.saveAs(name);
      return { lines: [[`Saved as ${quoted(name)}${existed ? ', in place of the old one' : ''}.`, 'good']] };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return refused(refuse(this.session.game.namedSaves ? 'cannot-save' : 'no-named-saves', error.message));
    }
  }
}
