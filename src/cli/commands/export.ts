import { lstatSync } from 'node:fs';
import { Fault } from '../../engine/faults.ts';
import { attempt } from '../../files/errors.ts';
import { shellWord } from '../../files/shell.ts';
import { Draft } from '../../files/write.ts';
import { breathe } from '../../host/clock.ts';
import type { Host } from '../../host/host.ts';
import { readSettings } from '../../host/settings.ts';
import type { Tape } from '../../recording/tape.ts';
import { castOf } from '../../screens/replay/cast.ts';
import { pageOf } from '../../screens/replay/page.ts';
import { presentationFor } from '../../screens/replay/presentation.ts';
import type { DisplayFlags } from '../display.ts';
import { onEveryExit } from '../exits.ts';
import { progressLine } from '../output.ts';

/** The file appears whole or not at all, and never over another: a slip of the name could cost the run itself. */
export async function exportRun(
  host: Host,
  tape: Tape,
  path: string,
  speed: number,
  flags: DisplayFlags,
): Promise<void> {
  const presentation = presentationFor(readSettings(host).settings.theme, flags, speed);
  const doing = `export to ${shellWord(path)}`;
  if (path === '') throw new Fault('--export needs the name of a file.');
  if (attempt(doing, () => lstatSync(path, { throwIfNoEntry: false })))
    throw new Fault(`Cannot ${doing}: a file of that name is in the way.`);

  const draft = attempt(doing, () => new Draft(path));
  const progress = progressLine();
  onEveryExit(() => {
    draft.discard();
    progress.done();
  });
  const piecesOf = /\.html$/i.test(path) ? pageOf : castOf;
  for (const [text, done] of piecesOf(tape, presentation)) {
    attempt(doing, () => draft.write(text));
    progress.report('exporting', done);
    await breathe();
  }
  attempt(doing, () => draft.becomeNewFile());
  progress.done();
}
