import type { Line } from '../engine/scene.ts';
import type { Session } from '../host/session.ts';
import { shareOf } from '../host/share.ts';
import { jsonLine, type Console } from './console.ts';
import { Conversation, type Answer } from './conversation.ts';
import { botLine } from './text-game.ts';

const PROTOCOL = 1;

function objectFor(session: Session, answer: Answer, isLast: boolean): object {
  const { game, run } = session;
  const { outcome, view } = run;
  const { refusal, hint, lines, events = [] } = answer;
  const commands = outcome === 'playing' ? game.commands(view) : { list: [] };
  const ending = outcome === 'playing' ? undefined : game.scenery.ending(view);
  const told: Line[] = ending ? [...lines, [ending.headline], ...ending.story] : [...lines, ...(answer.stopped ?? [])];
  const share = isLast ? shareOf(session) : [];
  return {
    ok: !refusal,
    ...(refusal && { error: refusal.error, code: refusal.code }),
    step: run.step,
    outcome,
    score: run.score,
    messages: refusal ? [refusal.error] : told.map(([text]) => text),
    events,
    commands: commands.list,
    ...(commands.more && { moreCommands: true }),
    view: answer.map ? { ...game.words.report(view), ...game.words.chart(view) } : game.words.report(view),
    ...(hint && { hint }),
    // The seed would give the map away, so it comes only with the last object.
    ...(isLast && { seed: session.start.seed, run: session.id, path: session.path }),
    ...(share.length > 0 && { share }),
  };
}

/** Prints one object at the start and exactly one for each line read. */
export async function playInJson(
  session: Session,
  console: Console,
  { bot, ascii }: { bot: boolean; ascii: boolean },
): Promise<void> {
  const { game, run } = session;
  const conversation = new Conversation(session, game.words, false);
  const send = (answer: Answer, extra?: object): boolean => {
    const isLast = answer.quit === true || run.outcome !== 'playing';
    // The run is stored before the last answer, so a program may use the file as soon as it has read that.
    if (isLast) session.close();
    session.warnings.splice(0).forEach(console.warn);
    console.print(jsonLine({ ...extra, ...objectFor(session, answer, isLast) }, ascii));
    return isLast;
  };

  const lines = run.step === 0 ? game.words.welcome(run.view) : game.words.look(run.view);
  let isOver = send({ lines }, { protocol: PROTOCOL, game: game.id, revision: game.revision, run: session.id });
  while (!isOver) {
    const line = bot ? ((await botLine(session, console))?.command ?? 'quit') : await console.read('');
    if (line === undefined) break;
    const answer = conversation.hear(line);
    isOver = send(bot && answer.refusal ? { ...answer, quit: true } : answer, bot ? { command: line } : undefined);
  }
  session.close();
  session.warnings.splice(0).forEach(console.warn);
}
