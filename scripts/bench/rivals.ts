import { existsSync } from 'node:fs';
import type { Subject } from './pty.ts';

const ALL: [name: string, subject: Subject][] = [
  [
    'Stone Soup',
    {
      file: '/usr/games/crawl',
      args: [
        '-name',
        'bench',
        '-species',
        'Mi',
        '-background',
        'Be',
        '-seed',
        '1',
        '-extra-opt-last',
        'weapon=mace',
        '-no-save',
      ],
      ready: /Place:/,
      prompts: [[/Choose a seed|Begin!/, '\r']],
    },
  ],
  [
    'NetHack',
    {
      file: '/usr/games/nethack-console',
      args: ['-u', 'bench-Val-hum-fem-law'],
      ready: /Dlvl:/,
      prompts: [
        [/Destroy old game\?/, 'y'],
        [/--More--/, ' '],
      ],
      quit: '\x1b\x1b#quit\ryq\x1b\x1b\x1b',
      env: { NETHACKOPTIONS: '!legacy,!news' },
    },
  ],
];

/** Debian's builds of two other terminal games, where they are installed. */
export const RIVALS = ALL.filter(([, { file }]) => existsSync(file));
