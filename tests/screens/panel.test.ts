import { heading } from '../../src/engine/widgets.ts';
import { boxOf } from '../../src/screens/draw/box.ts';
import { Canvas } from '../../src/screens/draw/canvas.ts';
import { PanelPainter } from '../../src/screens/draw/panel.ts';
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
