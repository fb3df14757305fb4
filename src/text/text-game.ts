import { UsageFault } from '../engine/faults.ts';
import type { Advice, Game } from '../engine/game.ts';
import type { Line } from '../engine/scene.ts';
import type { Field, Values, SetupContext } from '../engine/setup.ts';
import { tallyLines } from '../engine/words.ts';
import { partingWords } from '../host/launch.ts';
import type { Session } from '../host/session.ts';
import { padded, widthOf } from '../strings/width.ts';
import type { Console } from './console.ts';
import { Conversation } from './conversation.ts';

export interface TextStyle {
  classic: boolean;
  bot: boolean;
}

/** The bot's next line, or undefined once it has stalled. */
export async function botLine(session: Session, console: Console): Promise<Advice | undefined> {
  await console.keepPace();
  return session.run.step < session.game.stepLimit(session.start.options) ? session.advice('bot') : undefined;
}

export async function playInText(session: Session, console: Console, { classic, bot }: TextStyle): Promise<void> {
  const { game, run } = session;
  const dialogue = (classic && game.words.classic) || game.words;
  const conversation = new Conversation(session, bot ? game.words : dialogue, !bot);
  const warn = (): void => session.warnings.splice(0).forEach(console.warn);

  const opening = run.step === 0 ? dialogue.welcome(run.view) : [[`You go on from step ${run.step}.`] as Line];
  console.say([[`${game.title}, seed ${session.start.seed}`, 'title'], ...opening]);
  if (game.realTime) console.say([['Time moves only when you say tick: tick 10 is one second.']]);
  if (!dialogue.prompt) console.say([['Type help for the commands. A hint marks the run as helped.']]);
  console.say(dialogue.look(run.view));

  let asked: string | undefined;
  while (run.outcome === 'playing') {
    warn();
    let line: string | undefined;
    if (bot) {
      const advice = await botLine(session, console);
      line = advice?.command;
      if (advice && line !== 'tick') console.say([[`> ${line}. ${advice.why}`, 'accent']]);
    } else {
      const prompt = asked ?? dialogue.prompt;
      if (prompt) console.say([[prompt, 'title']]);
      line = await console.read('> ');
    }
    if (line === undefined) break;

    const answer = conversation.hear(line);
    asked = answer.question && [answer.question.complaint, answer.question.ask].filter(Boolean).join(' ');
    if (answer.refusal) console.say([[answer.refusal.error, 'warn']]);
    if (answer.quit || (bot && answer.refusal)) break;
    const isBrief = !answer.played || (bot && game.realTime);
    console.say(isBrief ? answer.lines : dialogue.after(run.view, answer.lines, answer.events!));
    console.say(answer.stopped ?? []);
  }

  session.close();
  warn();
  if (run.outcome !== 'playing') {
    const { headline, story, report, tally } = game.scenery.ending(run.view);
    const account = report?.map((text): Line => [text]) ?? story;
    console.say([[headline, run.outcome === 'won' ? 'good' : 'danger'], ...account, [`Score: ${run.score}.`, 'title']]);
    console.say(tallyLines(tally).map((line) => [line]));
    if (game.sequel && !classic) console.say([[`${game.sequel.pitch} Try: dungeon ${game.sequel.id}`, 'accent']]);
  }
  console.sayUnbroken(partingWords(session));
  console.say(dialogue.farewell?.(run.view) ?? []);
}

async function askField(
  game: Game,
  field: Field,
  values: Values,
  context: SetupContext,
  console: Console,
): Promise<string | undefined | null> {
  const choices = field.choices?.(values, context) ?? [];
  const width = Math.max(0, ...choices.map(({ value }) => widthOf(value)));
  const row = (number: string, value: string, detail = ''): Line => [
    `${number.padStart(3)} ${padded(value, width)}  ${detail}`.trimEnd(),
  ];
  if (field.legend) console.say([row('', '', field.legend)]);
  console.say(choices.map(({ value, detail }, index) => row(`${index + 1}.`, value, detail)));
  for (;;) {
    console.say([[field.question!, 'title']]);
    const line = (await console.read('> '))?.trim();
    if (line === undefined || /^(q|quit)$/i.test(line)) return null;
    if (line === '') return undefined;
    const parts = line.split(/^[\d\s,]+$/.test(line) ? /[\s,]+/ : /\s*,\s*/);
    const value = parts.map((part) => choices[Number(part) - 1]?.value ?? part).join(',');
    try {
      game.setup.resolve({ ...values, [field.id]: value }, context);
      return value;
    } catch (error) {
      if (!(error instanceof UsageFault)) throw error;
      console.say([[error.message, 'warn']]);
    }
  }
}

/** Asks for the settings that a person must choose. Undefined when they leave instead. */
export async function askSetup(
  game: Game,
  given: Values,
  context: SetupContext,
  console: Console,
): Promise<Values | undefined> {
  let values = given;
  for (const field of game.setup.fields) {
    if (!field.question || values[field.id] !== undefined) continue;
    const value = await askField(game, field, values, context, console);
    if (value === null) return undefined;
    values = { ...values, [field.id]: value };
  }
  return values;
}
