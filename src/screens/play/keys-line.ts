// The line of keys under a game in play.
import type { Mode } from '../../engine/controls.ts';
import type { Keymap } from '../../host/keymap.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, type KeyHint } from '../draw/chrome.ts';
import { hintFor } from './key-hints.ts';
import type { PlayMode } from './mode.ts';

export interface KeysLine {
  keymap: Keymap;
  mode: PlayMode;
  /** What the game's controls say that keys do now. */
  keys: ReturnType<Mode['keys']>;
  /** The controls are in a mode that Esc leaves, such as aiming. */
  isNested: boolean;
  /** The window has been moved off the player, and Esc brings it back. */
  isPanned: boolean;
  press(action: string): void;
  escape(): void;
}

function hintsOf({ keymap, press }: KeysLine, ...actions: string[]): KeyHint[] {
  return actions.flatMap((id) => hintFor(keymap, id, press));
}

function mainHints(line: KeysLine): KeyHint[] {
  const { mode, keys, isNested } = line;
  if (mode.is === 'walking') return [['Any key', 'stop']];
  if (mode.is === 'watching')
    return [['Space', mode.isPaused ? 'go on' : 'pause'], ['↑↓', `speed ${mode.pace.name}`], ...hintsOf(line, 'quit')];

  const isHinted = mode.is === 'hinted';
  const enter = (text: string): KeyHint => ['Enter', text, () => line.press('confirm')];
  if (mode.is === 'warned') return [...hintsOf(line, mode.action), enter('take the help')];
  const own = keys.flatMap((hint): KeyHint[] => {
    if (typeof hint === 'string') return hintsOf(line, hint);
    if (hint[0] !== 'Enter') return [hint];
    return isHinted ? [] : [enter(hint[1])];
  });
  if (isNested) return own;
  const isEnterFree = !isHinted && !own.some(([key]) => key === 'Enter');
  return [
    ...(isHinted ? [enter(mode.advice.nudge ? 'the reasoning' : 'follow the hint')] : []),
    ...own,
    ...hintsOf(line, 'hint', 'pause'),
    ...(isEnterFree ? [enter('actions')] : []),
    ...hintsOf(line, 'quit'),
  ];
}

function whatEscapeDoes({ mode, isNested, isPanned }: KeysLine): string {
  if (isNested || mode.is === 'hinted' || mode.is === 'warned') return 'cancel';
  return isPanned ? 'back' : 'menu';
}

export function drawPlayKeys(canvas: Canvas, line: KeysLine): void {
  const { mode, keys, isNested } = line;
  const pace = mode.is === 'watching' ? `${mode.pace.name} ${mode.isPaused}` : '';
  const asked = mode.is === 'warned' ? mode.action : mode.is === 'hinted' && !mode.advice.nudge;
  const escape = whatEscapeDoes(line);
  if (canvas.alreadyShows('keys', `${mode.is} ${pace} ${asked} ${isNested} ${escape} ${keys.join('\n')}`)) return;
  drawKeysLine(canvas, mainHints(line), [...(isNested ? [] : hintsOf(line, 'help')), ['Esc', escape, line.escape]]);
}
