import { jest } from '@jest/globals';
import { below, between, chance, pick, type Dice } from '../../src/engine/dice.ts';
import type { FakeScreen } from './screen.ts';

/** DUNGEON_FUZZ=20 makes every random test twenty times as long. */
export const FUZZ = Number(process.env.DUNGEON_FUZZ ?? 1);

const COMMON = ['up', 'down', 'left', 'right', 'enter', 'space', 'tab', '1', '2', 'f', 'g', 'o'];
const RARE = [
  ...'abcdehijklmnprstuvwxyz0345678 9?>.+-é龍'.replace(' ', ''),
  'escape',
  'escape',
  'backspace',
  'home',
  'end',
  'pageup',
  'shift+left',
  'shift+down',
  'ctrl+z',
];

/** One random key, click, paste, resize or wait. It needs Jest's fake timers. */
export function meddle(screen: FakeScreen, dice: Dice): void {
  const kind = below(dice, 100);
  const somewhere = () => ({ x: below(dice, screen.width), y: below(dice, screen.height) });
  if (kind < 50) screen.press(pick(dice, COMMON));
  else if (kind < 73) screen.press(pick(dice, RARE));
  else if (kind < 82) screen.click(somewhere());
  else if (kind < 84) screen.send({ type: 'motion', ...somewhere(), isDrag: chance(dice, 0.3) });
  else if (kind < 85) screen.send({ type: 'other-click', ...somewhere() });
  else if (kind < 86) screen.send({ type: 'paste', text: '{bold}\x1b[31m龍😀\n' });
  else if (kind < 87) screen.send({ type: 'wheel', down: chance(dice, 0.5), isSideways: chance(dice, 0.5) });
  else if (kind < 90)
    screen.resize(between(dice, 2, 200), between(dice, 1, 60)).resize(between(dice, 80, 130), between(dice, 24, 40));
  else jest.advanceTimersByTime(between(dice, 30, 450));
}
