import type { Command } from 'commander';
import { Fault, UsageFault } from '../../engine/faults.ts';
import { shellWord } from '../../files/shell.ts';
import { findGame, type Host } from '../../host/host.ts';
import { findRun, latestFile } from '../../host/library.ts';
import { damageWarning, readTape } from '../../recording/read.ts';
import { verify } from '../../recording/verify.ts';
import { quoted } from '../../strings/prose.ts';
import { modeOf, onScreen, openConsole, withLookFlags, type DisplayFlags } from '../display.ts';
import { withExamples } from '../help.ts';
import { print, warn } from '../output.ts';

interface Flags extends DisplayFlags {
  verify?: boolean;
  speed?: string;
  export?: string;
}

function readSpeed(text = '1'): number {
  const speed = Number(text.replace(/x$/i, ''));
  if (speed >= 0.01 && speed <= 10_000) return speed;
  throw new UsageFault(`speed must be a number from 0.01 to 10000, not ${quoted(text)}.`);
}

async function replay(host: Host, run: string | undefined, flags: Flags): Promise<void> {
  const speed = readSpeed(flags.speed);
  const path = run === undefined ? latestFile(host.home) : findRun(host.home, run);
  if (!path) throw new Fault('There is no run to replay yet. `dungeon runs` lists the samples.');
  const tape = readTape(path);
  if (flags.verify) print([...verify(tape, findGame(host, tape.header.game)), `Verified ${shellWord(path)}`]);
  if (flags.verify && flags.export === undefined) return;

  if (flags.export === undefined && modeOf(flags) === 'screen') {
    const { ViewerScreen } = await import('../../screens/viewer.ts');
    return onScreen(host, flags, (app) => {
      app.push(new ViewerScreen(app, tape, { speed }));
      if (tape.damage) app.tell('This file is damaged', [damageWarning(tape)!]);
    });
  }
  if (tape.damage) warn(damageWarning(tape)!);
  if (flags.export === undefined)
    return (await import('../../text/text-replay.ts')).narrateTape(tape, await openConsole(flags));
  await (await import('./export.ts')).exportRun(host, tape, flags.export, speed, flags);
  print([`Exported ${tape.last - tape.first} steps to ${shellWord(flags.export)}`]);
}

export function addReplay(program: Command, host: Host): void {
  const command = program
    .command('replay')
    .description('watch, narrate, verify or export a run')
    .argument('[run]', "an id, a save's name or a path; the latest run by default")
    .option('--text', 'narrate it in lines of text')
    .option('--verify', 'check the file and run its commands again')
    .option('--speed <n>', 'times the usual speed')
    .option('--export <file>', 'write a new file: a web page if it ends in .html, else an asciicast');
  withExamples(withLookFlags(command), [
    ['replay', 'watch the run you played last'],
    ['replay sample-play --speed 2', 'watch a shipped sample at double speed'],
    ['replay --export run.html', 'make a page that plays it in any browser'],
    ['replay game.dungeon --verify', 'check a file that somebody sent you'],
  ]);
  command.action((run: string | undefined, flags: Flags) => replay(host, run, flags));
}
