import { lstatSync } from 'node:fs';
import { Fault } from '../../engine/faults.ts';
import { attempt } from '../../files/errors.ts';
import { shellWord } from '../../files/shell.ts';
import { Draft } from '../../files/write.ts';
import { breathe } from '../../host/clock.ts';
import type { Host } from '../../host/host.ts';
import { readSettings } from '../../host/settings.ts';
import type { Tape } from '../../recording/tape.ts';
import { castLines } from '../../screens/cast.ts';
import { Canvas } from '../../screens/draw/canvas.ts';
import { Theme } from '../../screens/draw/theme.ts';
import type { DisplayFlags } from '../display.ts';
import { onEveryExit } from '../exits.ts';

/** The file appears whole or not at all, and never over another: a slip of the name could cost the run itself. */
export async function exportCast(
  host: Host,
  tape: Tape,
  path: string,
  speed: number,
  flags: DisplayFlags,
): Promise<void> {
  const { theme } = readSettings(host).settings;
  const canvas = new Canvas(80, 24, new Theme(theme, flags.color === false ? 0 : 256), !flags.ascii);
  const doing = `export to ${shellWord(path)}`;
  if (path === '') throw new Fault('--export needs the name of a file.');
  if (attempt(doing, () => lstatSync(path, { throwIfNoEntry: false })))
    throw new Fault(`Cannot ${doing}: a file of that name is in the way.`);

  const draft = attempt(doing, () => new Draft(path));
  onEveryExit(() => draft.discard());
  for (const line of castLines(tape, canvas, speed)) {
    attempt(doing, () => draft.write(`${line}\n`));
    await breathe();
  }
  attempt(doing, () => draft.becomeNewFile());
}
