// The screen of a reward or an encounter.
import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { CLASSES } from '../content/heroes.ts';
import { REWARDS, isRelic } from '../content/rewards.ts';
import { spell } from '../rules/commands.ts';
import { called } from '../rules/queries/naming.ts';
import { choiceRefusal, offerOf, partyGold } from '../rules/queries/offers.ts';
import type { Prize, View } from '../rules/view.ts';
import { landTriumph } from '../text/moments.ts';
import { glossesOf, menuOf } from '../text/offers.ts';

function prizeRow(view: View, prize: Prize): Row {
  const hero = view.party[prize.hero]!;
  const [kind, role] = isRelic(prize.id) ? (['relic', 'treasure'] as const) : (['skill', 'accent'] as const);
  return [
    label(REWARDS[prize.id].name, role, true),
    GAP,
    label(`${kind} for `, 'dim'),
    label(called(view, hero), CLASSES[hero.class].role, true),
  ];
}

/** A hurried key opens the reward before the banner has been read. */
function victoryRows(view: View): Row[] {
  const freed = view.moment?.freed ?? null;
  return freed === null ? [] : [[label(...triumphLine(landTriumph(view, freed)))]];
}

export function openOffer(ui: Ui<View>): void {
  const view = ui.view();
  const [offer, menu] = [offerOf(view), menuOf(view)];
  if (!offer || !menu) return ui.say(view.battle ? 'Finish the battle first.' : choiceRefusal(view, 1)!.error, 'warn');
  const items = menu.options.map(({ number, label: name, text, barred }, at): MenuItem => ({
    label: offer.kind === 'reward' ? prizeRow(view, offer.options[at]!) : [label(name, 'title', true)],
    key: `${number}`,
    detail: [[text]],
    disabled: barred,
    run: () => void ui.send(spell(view, { verb: 'choose', number })),
  }));
  const notes =
    offer.kind === 'reward'
      ? glossesOf(menu.options.map(({ text }) => text).join(' '))
      : [`The party has ${partyGold(view)} gold.`];
  ui.choose({
    title: menu.title,
    intro: [
      ...victoryRows(view),
      [menu.intro, label(' Esc puts it off.', 'dim')],
      ...notes.map((note): Row => [label(note, 'dim')]),
      [],
    ],
    items,
    spread: true,
    takesHints: true,
    asks: 'suddenly',
  });
}
