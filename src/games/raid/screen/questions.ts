import type { Menu, Ui } from '../../../engine/controls.ts';
import { label } from '../../../engine/widgets.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';
import { retryTerms, villageName } from '../text/describe.ts';

export function askToGiveUp(ui: Ui<View>): void {
  const view = ui.view();
  const then =
    view.retries > 0 ? 'You can then try it again, at a cost in score.' : 'No retry is left, so that ends the run.';
  ui.confirm(`Give up ${villageName(view)}? ${then}`, () => ui.send('give-up'));
}

export function offerRetry(ui: Ui<View>, asks: Menu['asks']): void {
  const view = ui.view();
  ui.choose({
    title: `${villageName(view)} holds out`,
    asks,
    takesHints: true,
    intro: [...retryTerms(view).map((text) => [label(text)]), []],
    items: [
      { label: 'Try again', run: () => ui.send('retry') },
      { label: `End the raid with ${scoreOf(view)} points`, run: () => ui.send('give-up') },
    ],
  });
}
