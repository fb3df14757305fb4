// Installs the package globally, from its tarball and from a git URL, and plays and replays every game with each.
// Then other releases of Node take turns at one run with the tarball's program.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadGames } from '../src/games/index.ts';
import { packageRoot } from '../src/host/home.ts';
import { otherNodes } from './other-nodes.ts';

const GAMES = await loadGames();
const work = mkdtempSync(join(tmpdir(), 'dungeon-install-'));
const elsewhere = join(work, 'elsewhere');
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

function expect(where: string, output: string, wanted: string): void {
  if (!output.includes(wanted)) throw new Error(`${where}, "${wanted}" is missing from:\n${output}`);
}

type Dungeon = (args: string, input?: string) => string;

function checkGames(where: string, dungeon: Dungeon): void {
  for (const { id, title } of GAMES) {
    const { hint } = JSON.parse(dungeon(`${id} --seed 1 --json`, 'hint\n').trim().split('\n')[1]!);
    expect(where, dungeon(`${id} --seed 1 --json`, `${hint.command}\nquit\n`), '"ok":true,"step":1');
    expect(where, dungeon('replay --text'), title);
    expect(where, dungeon('replay --verify'), 'Steps 0 to 1');
    expect(where, dungeon(`replay sample-${id} --verify`), 'every step matches');
  }
  console.log(`${where}: ${GAMES.length} games play and replay.`);
}

/** Returns the installed program. */
function install(name: string, source: string): string {
  const [prefix, home] = [join(work, `${name}-prefix`), join(work, `${name}-home`)];
  const flags = ['--global', '--prefix', prefix, '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', ...flags, source], elsewhere);
  const program = join(prefix, 'bin', 'dungeon');
  checkGames(`Installed from the ${name}`, (args, input) => run(program, args.split(' '), elsewhere, { input, home }));
  const sounds = join(prefix, 'lib', 'node_modules', 'dungeon', 'assets', 'sounds', 'step.wav');
  if (!existsSync(sounds)) throw new Error(`From the ${name}, the sounds are missing.`);
  const page = join(work, `${name}.html`);
  run(program, ['replay', '--export', page], elsewhere, { home });
  expect(`From the ${name}`, readFileSync(page, 'utf8'), 'DecompressionStream');
  return program;
}

/** Each Node in turn loads the last one's save, resumes, saves at once, and plays on. All then replay the win. */
function checkRelay(nodes: Dungeon[]): void {
  const game = 'play 5 6 --wrapped 3 50 4 --seed 7';
  const answers = nodes[0]!(`${game} --bot --json`).trim().split('\n').slice(1);
  const commands = answers.map((line) => `${JSON.parse(line).command}\n`);
  const leg = Math.ceil(commands.length / nodes.length);
  nodes[0]!(`${game} --json`, 'save relay\n');
  nodes.forEach((dungeon, at) => {
    const where = `In leg ${at + 1} of the relay`;
    expect(where, dungeon('resume relay --json'), `"step":${at * leg},`);
    const output = dungeon('resume --json', commands.slice(at * leg, (at + 1) * leg).join(''));
    if (at === nodes.length - 1) expect(where, output, '"outcome":"won"');
    else expect(where, dungeon('resume --json', 'save relay\n'), 'Saved as');
  });
  for (const dungeon of nodes) {
    expect('After the relay', dungeon('replay --verify'), `Steps 0 to ${commands.length}, rules revision`);
    expect('After the relay', dungeon('replay --text'), 'The run was won');
  }
  console.log(`One run was played, saved, resumed and replayed by ${nodes.length} releases of Node in turn.`);
}

try {
  mkdirSync(elsewhere);
  const copy = freshCopy();
  install('git URL', `git+${pathToFileURL(copy).href}`);
  const tarball = run('npm', ['pack', '--loglevel=error', '--pack-destination', work], copy).trim().split('\n').at(-1)!;
  const program = install('tarball', join(work, tarball));
  const under =
    (node: string): Dungeon =>
    (args, input) =>
      run(node, [program, ...args.split(' ')], elsewhere, { input, home: join(work, 'relay-home') });
  const others = otherNodes(work);
  for (const node of others) checkGames(`Under Node ${run(node, ['--version'], work).trim()}`, under(node));
  checkRelay([process.execPath, ...others].map(under));
} finally {
  rmSync(work, { recursive: true, force: true });
}
