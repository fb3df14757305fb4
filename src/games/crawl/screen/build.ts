import type { Ui } from '../../../engine/controls.ts';
import type { Label, Row } from '../../../engine/scene.ts';
import { heading, label } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { BOONS } from '../content/boons.ts';
import { TOOLS } from '../content/goods/tools.ts';
import { ITEMS, KINDS, type ItemId } from '../content/items.ts';
import { KITS } from '../content/kits.ts';
import { RANKS } from '../content/ranks.ts';
import { toolsOf, wornBy } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';
import { SCHOOL_INKS } from './boons.ts';

const named = (item: ItemId): Label => label(`${capital(ITEMS[item].name)}. `, KINDS[ITEMS[item].kind].role, true);
const section = (title: string, rows: Row[]): Row[] => (rows.length > 0 ? [[], heading(title), ...rows] : []);

/** A page of all that shapes how the hero fights. */
export function showBuild(ui: Ui<View>): void {
  const { hero, rank } = ui.view();
  const boons = hero.boons.map((boon): Row => {
    const { name, school, about } = BOONS[boon];
    return [label(`${name}. `, SCHOOL_INKS[school], true), about];
  });
  const tools = toolsOf(hero).map((tool): Row => {
    const needed = hero.tools[tool]!;
    const state = needed > 0 ? `Needs ${needed} more of its ${TOOLS[tool].charge} charge.` : 'Ready.';
    return [named(tool), `${TOOLS[tool].about} `, label(state, needed > 0 ? 'dim' : 'good')];
  });
  const hardships = RANKS.slice(1, rank).map(({ name, about }): Row => [
    label(`${name}. `, 'danger', true),
    `${capital(about)}.`,
  ]);
  ui.show('Your build', [
    [label(`${KITS[hero.kit].name}. `, 'hero', true), KITS[hero.kit].about],
    ...section('Boons', boons.length > 0 ? boons : [[label('None yet. Each staircase brings one.', 'dim')]]),
    ...section('Tools, charged by blows and arrows', tools),
    ...section(
      'Gear',
      wornBy(hero).map((item) => [named(item), ITEMS[item].about]),
    ),
    ...section('Rank', hardships),
  ]);
}
