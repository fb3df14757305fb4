import { element } from './elements.ts';
import type { Player } from './player.ts';

/** A key as the terminal names it. */
function nameOf({ key }: KeyboardEvent): string {
  return key === ' ' ? 'space' : key.replace('Arrow', '').toLowerCase();
}

/** Hands the player every key, click and touch. */
export function connect(player: Player): void {
  const bar = element<HTMLInputElement>('bar');
  bar.addEventListener('input', () => player.seek(bar.valueAsNumber));
  for (const button of Array.from(document.querySelectorAll('button')))
    button.addEventListener('click', () => player.key(button.dataset.key!));
  element('screen').addEventListener('click', () => getSelection()?.isCollapsed !== false && player.key('space'));

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (player.key(nameOf(event))) event.preventDefault();
  });
  // Some browsers press the focused button when Space is let go, whatever became of its going down.
  addEventListener('keyup', (event) => nameOf(event) === 'space' && event.preventDefault());
  addEventListener('resize', () => player.update());
}
