import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { powerShellText } from '../files/shell.ts';

export interface Player {
  name: string;
  /** All its arguments. play-sound adds the last itself, and takes it for the file. */
  args(file: string): string[];
  /** It exits 0 when it has no audio device, so only ending too soon shows that. */
  failsQuietly?: boolean;
}

const plain = (name: string, ...flags: string[]): Player => ({ name, args: (file) => [...flags, file] });

const FFPLAY: Player = { ...plain('ffplay', '-nodisp', '-autoexit', '-loglevel', 'quiet'), failsQuietly: true };
const POWERSHELL: Player = {
  name: 'powershell',
  args: (file) => [
    ...['-NoProfile', '-NonInteractive', '-Command'],
    `(New-Object Media.SoundPlayer ${powerShellText(file)}).PlaySync()`,
  ],
};

/** Players of WAV files, best first. play-sound's own choice, mpg123, can spin for ever on one. */
export function playersOn(platform: NodeJS.Platform): Player[] {
  if (platform === 'win32') return [POWERSHELL, FFPLAY];
  return [plain('afplay'), plain('pw-play'), plain('paplay'), plain('aplay', '-q'), plain('play', '-q'), FFPLAY];
}

/** What to do when there is no player. */
export function adviceOn(platform: NodeJS.Platform): string {
  if (platform === 'win32') return 'Put Windows PowerShell on the PATH, or install ffplay (FFmpeg).';
  if (platform === 'darwin') return 'macOS has afplay in /usr/bin: put that on the PATH.';
  return `Install ${platform === 'linux' ? 'aplay (alsa-utils), paplay, ' : ''}sox or ffplay.`;
}

export function installedPlayers(platform: NodeJS.Platform, path = process.env.PATH ?? ''): Player[] {
  const isWindows = platform === 'win32';
  const isIn = (folder: string, { name }: Player): boolean => {
    try {
      accessSync(join(folder, isWindows ? `${name}.exe` : name), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  };
  const folders = path.split(isWindows ? ';' : ':').filter(Boolean);
  return playersOn(platform).filter((player) => folders.some((folder) => isIn(folder, player)));
}
