// The menu between two floors. It opens again after a purchase or a vow, until a way is taken.
import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { count } from '../../../strings/prose.ts';
import { KINDS } from '../content/kinds.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import { VOWS, VOW_IDS, type VowId } from '../content/vows.ts';
import { purchaseRefusal, stairsRefusal } from '../rules/commands.ts';
import { payOf, priceOf, vowPay } from '../rules/queries/kit.ts';
import { treasuresOf } from '../rules/queries/places.ts';
import type { Stairs, View } from '../rules/view.ts';
import { termsOf } from '../text/describe.ts';
import { floorName } from '../text/terms.ts';
import { FACES } from './beasts.ts';
import { inksOf } from './colours.ts';

type Choice = Omit<MenuItem, 'run'> & { command: string };

const NAME_WIDTH = 23;

function wayChoice(view: View, { way, kinds }: Stairs['ways'][number]): Choice {
  const depth = view.floor.depth + 1;
  const faces = kinds.map((kind, slot) => label(`${FACES[kind]} `, inksOf(kinds)[slot], true));
  const kindRows = kinds.map((kind, slot): Row => {
    const { sense, brief } = KINDS[kind];
    const gist = view.met.includes(kind)
      ? label(`${sense.name}: ${brief[0]}; ${brief[1]}`, 'dim')
      : label('new to you');
    return [label(`${FACES[kind]} ${kind} `, inksOf(kinds)[slot], true), gist, GAP];
  });
  const pay = label(`+${payOf(view, depth, way, view.sworn)}`, 'good', true);
  return {
    command: `descend ${way}`,
    key: `${way}`,
    label: [
      `Go to ${floorName(depth, way)}`.padEnd(NAME_WIDTH),
      label(way === 1 ? 'plain  ' : 'hard   ', way === 1 ? 'dim' : 'warn'),
      ...faces,
      GAP,
      pay,
    ],
    detail: [[termsOf(view, way)], ...kindRows],
  };
}

function relicChoice(view: View, relic: RelicId): Choice {
  const { name, text } = RELICS[relic];
  const refusal = purchaseRefusal(view, relic);
  return {
    command: `buy ${relic}`,
    label: [
      `Buy ${name}`.padEnd(NAME_WIDTH),
      GAP,
      label(`-${priceOf(view, relic)}`, refusal ? 'faint' : 'treasure', true),
    ],
    detail: [[text], [label('Each stair sells one relic. Gems that you keep count in the score.', 'dim')]],
    disabled: refusal?.error,
  };
}

function vowChoice(view: View, vow: VowId): Choice {
  const isSworn = view.sworn.includes(vow);
  const pay = label(`+${vowPay(view, view.floor.depth + 1, vow)}`, isSworn ? 'good' : 'dim', isSworn);
  return {
    command: `${isSworn ? 'renounce' : 'vow'} ${vow}`,
    label: [`[${isSworn ? 'x' : ' '}] Vow of ${vow}`.padEnd(NAME_WIDTH), GAP, pay],
    detail: [[VOWS[vow].text], [label('You will still never need to guess. A vow can be ended at any stairs.', 'dim')]],
  };
}

/** `after` is the command that was last chosen, whose item stays selected. */
export function openStairs(ui: Ui<View>, after = ''): void {
  const view = ui.view();
  const { stairs, floor, gems } = view;
  const refusal = stairsRefusal(view);
  if (refusal) return ui.say(refusal.error, 'warn');
  const left = treasuresOf(floor).length > 0 ? 'Gems still lie on this floor.' : '';
  if (!stairs) {
    const leave = (): void => void ui.send('descend 1');
    return left ? ui.confirm(`${left} Take the last stairs all the same?`, leave) : leave();
  }

  const choices = [
    ...stairs.offers.map((relic) => relicChoice(view, relic)),
    ...VOW_IDS.map((vow) => vowChoice(view, vow)),
    ...stairs.ways.map((way) => wayChoice(view, way)),
  ];
  const items = choices.map(({ command, ...item }): MenuItem => {
    const run = (): void => void (ui.send(command) && ui.view().stairs && openStairs(ui, command));
    return { ...item, run };
  });
  const again = choices.findIndex(({ command }) => command.split(' ')[1] === after.split(' ')[1]);
  ui.choose({
    title: `The stairs to floor ${floor.depth + 1}`,
    intro: [['You have ', label(count(gems, 'gem'), 'treasure', true), '. ', label(left, 'warn')]],
    items,
    selected: again >= 0 ? again : choices.length - stairs.ways.length,
    asks: 'as-expected',
    takesHints: true,
  });
}
