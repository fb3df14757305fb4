import { heading } from '../../src/engine/widgets.ts';
import { boxOf } from '../../src/screens/draw/box.ts';
import { Canvas } from '../../src/screens/draw/canvas.ts';
import { PanelPainter, Wrapper } from '../../src/screens/draw/panel.ts';
import { Theme } from '../../src/screens/draw/theme.ts';

test('a heading is not left at the foot of a panel with all its rows cut off', () => {
  const canvas = new Canvas(4, 2, new Theme('dark', 0), true);
  const painter = new PanelPainter(canvas, boxOf(0, 0, 4, 2));
  const section = [heading('A'), ['bat']];
  const shown = [section, [['hp'], ...section]].map((rows) => {
    painter.draw(rows);
    return canvas.characters.join('');
  });
  expect(shown).toEqual(['A ──bat ', 'hp      ']);
});

test("an ending's sentence is shown whole or not at all", () => {
  const heights = [2, 3, 4].map(
    (room) => new Wrapper(4, true).wrapWhole([['one'], ['two and two'], ['end']], room).length,
  );
  expect(heights).toEqual([1, 1, 4]);
});
