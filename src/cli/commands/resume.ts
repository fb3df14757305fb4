import type { Command } from 'commander';
import { Fault } from '../../engine/faults.ts';
import type { Host } from '../../host/host.ts';
import { findRun, isOpen, isUnfinished, latestRun, type Listing } from '../../host/library.ts';
import { resume } from '../../host/resume.ts';
import { modeOf, present, withDisplayFlags, type DisplayFlags } from '../display.ts';
import { withExamples } from '../help.ts';
import { keepMemoryFlat } from '../memory.ts';

export function addResume(program: Command, host: Host): void {
  const command = program
    .command('resume')
    .description('go on with a run, or start from a named save')
    .argument('[run]', "an id, a save's name or a path; the latest unfinished run by default");
  withExamples(withDisplayFlags(command, true), [
    ['resume', 'go on with the run you left last'],
    ['resume "before the dragon" --text', 'start a new run from a named save, in text'],
  ]);
  command.action(async (run: string | undefined, flags: DisplayFlags) => {
    modeOf(flags);
    const { home } = host;
    const skipped: string[] = [];
    const latest = (): Listing | undefined =>
      latestRun(home, isOpen, { warn: (message) => skipped.push(message) }) ?? latestRun(home, isUnfinished);
    const path = run === undefined ? latest()?.path : findRun(home, run);
    if (!path)
      throw new Fault([...skipped, 'There is no unfinished run to resume. Start one with `dungeon play`.'].join(' '));
    // Reading a long run is what makes the heap grow, so this cannot wait until play has begun.
    await keepMemoryFlat();
    const session = resume(host, path);
    session.warnings.unshift(...skipped);
    await present(host, session, flags);
  });
}
