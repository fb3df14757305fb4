import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { scratch } from '../support/host.ts';
import { Pty, pause } from '../support/pty.ts';

/** A folder holding a stand-in player, which notes its process and file and then does as told. */
function fakePlayer(then: string, name = 'aplay') {
  const folder = scratch();
  const log = join(folder, 'log');
  writeFileSync(join(folder, name), `#!/bin/sh\nfor file; do :; done\necho "$$ $file" >> ${log}\n${then}\n`, {
    mode: 0o755,
  });
  const played = () =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).map((line) => line.split(' '));
  const isRunning = (pid: string) => {
    try {
      process.kill(Number(pid), 0);
      return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
    } catch {
      return false;
    }
  };
  return {
    env: { PATH: folder },
    names: () => played().map(([, file]) => basename(file ?? '', '.wav')),
    running: () => played().filter(([pid]) => isRunning(pid!)).length,
  };
}

const PLAY = 'play --tutorial';

test('events are heard, never more than a few at once, and nothing outlives the game', async () => {
  const player = fakePlayer('exec /bin/sleep 60');
  const pty = await Pty.dungeon(PLAY, player).shows('Cave 0,0');
  for (let step = 1; step <= 6; step++) {
    await pause(150);
    await pty.send(step % 2 ? 'd' : 'a');
    await pty.until(() => player.names().length > step, 'a footstep');
  }
  expect(new Set(player.names())).toEqual(new Set(['play-music', 'step']));
  await pty.until(() => player.running() === 4, 'three effects and the music');
  await (await pty.send('qq')).ended();
  await pty.until(() => player.running() === 0, 'silence');
});

test('with no device it tries no more, and Settings says why', async () => {
  const player = fakePlayer('exit 1');
  const pty = await Pty.dungeon(PLAY, player).shows('Cave 0,0');
  await pty.until(() => player.names().length > 0);
  await pause(300);
  await (await pty.send('d\x1b', 'Back to the game')).send('e', 'no audio device');
  expect(player.names()).toEqual(['play-music']);
});

test.each([
  ['ffplay', 'exit 0', 'ffplay could not play'],
  ['ffplay', 'exec /bin/sleep 2', 'Sound plays through ffplay'],
  ['aplay', 'exit 1', 'aplay could not play'],
  ['aplay', 'exit 0', 'Sound plays through aplay'],
])('before any sound, Settings tries %s, which does `%s`, and says "%s"', async (name, then, told) => {
  const player = fakePlayer(then, name);
  const pty = await (await Pty.dungeon('', player).shows('Settings')).send('e', told);
  expect([player.names(), pty.raw.includes('plays through')]).toEqual([['silence'], told.includes('plays through')]);
});

test('with no player, Settings names one to install', async () => {
  await (
    await Pty.dungeon('', { env: { PATH: scratch() } }).shows('Settings')
  ).send('e', /No sound player was found. Install aplay/);
});

test.each(['--mute', '--text', '--json'])('%s is silent', async (flag) => {
  const player = fakePlayer('exit 0');
  const pty = await Pty.dungeon(`${PLAY} ${flag}`, player).shows(/cave/i);
  await pty.send(flag === '--mute' ? 'd' : 'e\r', /tunnel/i);
  await pause(200);
  expect(player.names()).toEqual([]);
});
