import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Role, Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { listed } from '../../../strings/prose.ts';
import { BOONS, type BoonId, type School } from '../content/boons.ts';
import { refusalOf, spell } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';
import { put } from './questions.ts';

export const SCHOOL_INKS: Readonly<Record<School, Role>> = {
  ...{ footwork: 'accent', force: 'wood', fire: 'fire', snares: 'magic' },
  ...{ blood: 'ruby', archery: 'grass', craft: 'treasure' },
};

export function boonRow(boon: BoonId): Row {
  const { name, school } = BOONS[boon];
  return [label(name, SCHOOL_INKS[school], true), GAP, label(school, 'dim')];
}

function boonItem(ui: Ui<View>, boon: BoonId, number: number): MenuItem {
  const { about, school } = BOONS[boon];
  const kin = ui.view().hero.boons.filter((owned) => BOONS[owned].school === school);
  const link = kin.length > 0 ? [label(` Goes with ${listed(kin.map((owned) => BOONS[owned].name))}.`, 'good')] : [];
  return {
    label: boonRow(boon),
    key: String(number),
    detail: [[about, ...link]],
    run: () => void ui.send(spell({ verb: 'choose', number })),
  };
}

export function offerBoons(ui: Ui<View>): void {
  const view = ui.view();
  const refusal = refusalOf(view, { verb: 'choose', number: 1 });
  if (refusal) return ui.say(refusal.error, 'warn');
  put(ui, {
    title: 'Choose a boon',
    intro: [[label('It is for good. Esc puts it off.', 'dim')], []],
    items: view.offer.map((boon, at) => boonItem(ui, boon, at + 1)),
    spread: true,
    takesHints: true,
    asks: 'suddenly',
  });
}
