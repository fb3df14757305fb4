import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Players of WAV files, best first, with their arguments. play-sound's own choice, mpg123, can spin for ever on one. */
export const PLAYERS: Readonly<Record<string, string[]>> = {
  afplay: [],
  'pw-play': [],
  paplay: [],
  aplay: ['-q'],
  play: ['-q'],
  ffplay: ['-nodisp', '-autoexit', '-loglevel', 'quiet'],
};

export function installedPlayers(path = process.env.PATH ?? ''): string[] {
  const isIn = (folder: string, player: string): boolean => {
    try {
      accessSync(join(folder, process.platform === 'win32' ? `${player}.exe` : player), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  };
  const folders = path.split(delimiter).filter(Boolean);
  return Object.keys(PLAYERS).filter((player) => folders.some((folder) => isIn(folder, player)));
}
