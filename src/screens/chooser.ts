import type { MenuItem } from '../engine/controls.ts';
import type { Label, Row } from '../engine/scene.ts';
import type { Choice, Field } from '../engine/setup.ts';
import { label } from '../engine/widgets.ts';
import { padded, widthOf } from '../strings/width.ts';
import { MenuPopup } from './popups/menu.ts';
import type { Stack } from './screen.ts';

/** Opens a field's choices: one to take, or for a pick several to tick and then confirm. */
export function chooseFor(
  stack: Stack,
  field: Field,
  choices: Choice[],
  current: string,
  done: (value: string) => void,
): void {
  const title = field.question ?? field.label;
  const width = Math.min(20, Math.max(0, ...choices.map(({ value }) => widthOf(value))));
  const row = ({ value, detail = '' }: Choice): Row => [
    label(`${padded(value, width)}  `, 'text', true),
    label(detail, 'dim'),
  ];
  const legend = (indent: number): Row[] =>
    field.legend ? [[label(' '.repeat(indent + width + 2) + field.legend, 'title'), { fill: ' ' }]] : [];

  if (field.kind !== 'pick') {
    const items = choices.map((choice, at) => ({
      label: row(choice),
      word: choice.value,
      key: at < 9 ? `${at + 1}` : undefined,
      run: () => done(choice.value),
    }));
    const selected = Math.max(
      0,
      choices.findIndex(({ value }) => value === current),
    );
    return stack.push(new MenuPopup(stack, { title, intro: legend(5), items, selected, asks: 'as-expected' }));
  }

  const most = field.most ?? choices.length;
  const open = (picked: string[], selected: number): void => {
    const toggle = (value: string, at: number): void => {
      const next = picked.includes(value) ? picked.filter((one) => one !== value) : [...picked, value].slice(-most);
      open(next, next.length === most ? 0 : at + 1);
    };
    const finish =
      picked.length > 0 ? `Go on with the ${picked.length} ticked` : `Go on with ${current.replaceAll(',', ', ')}`;
    // Until something is ticked, what would be taken is ticked faintly.
    const box = (value: string): Label =>
      picked.includes(value)
        ? label('[x] ', 'good', true)
        : label(picked.length === 0 && current.split(',').includes(value) ? '[x] ' : '[ ] ', 'dim');
    const items: MenuItem[] = [
      { label: [label(finish, 'good', true)], run: () => done(picked.length > 0 ? picked.join(',') : current) },
      ...choices.map((choice, at) => ({
        label: [box(choice.value), ...row(choice)],
        run: () => toggle(choice.value, at),
      })),
    ];
    stack.push(new MenuPopup(stack, { title, intro: legend(6), items, selected, asks: 'as-expected' }));
  };
  open([], 0);
}
