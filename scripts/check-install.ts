// Installs the package globally, from its tarball and from a git URL, and plays and replays every game with each.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadGames } from '../src/games/index.ts';
import { packageRoot } from '../src/host/home.ts';

const GAMES = await loadGames();
const work = mkdtempSync(join(tmpdir(), 'dungeon-install-'));
// Under `npm run`, npm's own variables would point the nested installs back at this checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)));

function run(command: string, args: string[], cwd: string, more: { input?: string; home?: string } = {}): string {
  return execFileSync(command, args, {
    cwd,
    env: { ...env, DUNGEON_HOME: more.home },
    input: more.input ?? '',
    encoding: 'utf8',
  });
}

/** The checkout as it stands, uncommitted work included, in a repository of its own with nothing installed or built. */
function freshCopy(): string {
  const copy = join(work, 'source');
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], packageRoot).split('\0');
  for (const file of files)
    if (file && existsSync(join(packageRoot, file))) cpSync(join(packageRoot, file), join(copy, file));
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...author, 'commit', '-qm', 'check'],
  ])
    run('git', args, copy);
  return copy;
}

function check(name: string, source: string): void {
  const [prefix, elsewhere, home] = ['prefix', 'elsewhere', 'home'].map((part) => join(work, `${name}-${part}`)) as [
    string,
    string,
    string,
  ];
  mkdirSync(elsewhere);
  run(
    'npm',
    ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', '--loglevel=error', source],
    elsewhere,
  );
  const dungeon = (args: string, input?: string) =>
    run(join(prefix, 'bin', 'dungeon'), args.split(' '), elsewhere, { input, home });
  const expect = (output: string, wanted: string): void => {
    if (!output.includes(wanted)) throw new Error(`From the ${name}, "${wanted}" is missing from:\n${output}`);
  };
  for (const { id, title } of GAMES) {
    const { hint } = JSON.parse(dungeon(`${id} --seed 1 --json`, 'hint\n').trim().split('\n')[1]!);
    expect(dungeon(`${id} --seed 1 --json`, `${hint.command}\nquit\n`), '"ok":true,"step":1');
    expect(dungeon('replay --text'), title);
    expect(dungeon('replay --verify'), 'Steps 0 to 1');
    expect(dungeon(`replay sample-${id} --verify`), 'every step matches');
  }
  const sounds = join(prefix, 'lib', 'node_modules', 'dungeon', 'assets', 'sounds', 'step.wav');
  if (!existsSync(sounds)) throw new Error(`From the ${name}, the sounds are missing.`);
  console.log(`Installed from the ${name}: ${GAMES.length} games play and replay.`);
}

try {
  const copy = freshCopy();
  check('git URL', `git+${pathToFileURL(copy).href}`);
  const tarball = run('npm', ['pack', '--loglevel=error', '--pack-destination', work], copy).trim().split('\n').at(-1)!;
  check('tarball', join(work, tarball));
} finally {
  rmSync(work, { recursive: true, force: true });
}
