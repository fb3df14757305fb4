import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../../src/host/home.ts';
import { scratch } from './host.ts';

export const PROGRAM = join(packageRoot, 'bin', 'dungeon.js');

/** A player's environment, with nothing of the machine's that would change the result. */
export function environment(home: string, more: Record<string, string> = {}): Record<string, string> {
  return { PATH: process.env.PATH!, HOME: home, DUNGEON_HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color', ...more };
}

/** Runs the built program to its end, with no terminal. */
export function dungeon(args: string | string[], { input = '', home = scratch() } = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    input,
    cwd: home,
    env: environment(home),
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  const objects = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, home, objects };
}

/** Runs a script in which `"$0" "$1"` is the program. */
export const shell = (script: string, home = scratch(), more: Record<string, string> = {}) =>
  spawnSync('/bin/sh', ['-c', script, process.execPath, PROGRAM], { env: environment(home, more), encoding: 'utf8' });

/** The runs and saves of a data folder, without the samples. */
export const ownRuns = (home: string) =>
  dungeon('runs --json', { home })
    .objects()[0]
    .filter((run: any) => !run.marks.includes('sample'));
