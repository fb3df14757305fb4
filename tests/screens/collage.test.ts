import { Collage, type Layer } from '../../src/screens/draw/collage.ts';

const [RED, BLUE, GREY] = [1, 2, 3];

function layer(rows: string[], paint: number, more: Partial<Layer> = {}): Layer {
  const otherPaint = (pixel: string) => (pixel === 'o' ? GREY : undefined);
  return { frame: { rows, pixel: [1, 1] }, text: '', ink: 0, ground: undefined, paint, otherPaint, ...more };
}

/** Each cell's character, and the colour behind it. */
function merged(...layers: Layer[]) {
  const collage = new Collage(true);
  for (const one of layers) collage.add(one);
  return collage.cells.map(({ character, ground }) => [character, ground]);
}

test('quarters become blocks, and a full cell becomes ground', () => {
  expect(merged(layer(['# ####', '###  #'], RED))).toEqual([
    ['▙', undefined],
    ['▛', undefined],
    ['▜', undefined],
  ]);
  expect(merged(layer(['##', '##'], RED))).toEqual([[' ', RED]]);
});

test('later paint and text stand on earlier paint', () => {
  const red = layer(['##', '##'], RED);
  expect(merged(red, layer(['##'], BLUE))).toEqual([['▀', RED]]);
  expect(merged(red, layer([], BLUE, { frame: { rows: ['@'] } }))).toEqual([['@', RED]]);
});

test('what lies on the floor stays within it, and a rim goes under it', () => {
  const floor = layer(['##', '##'], RED, { isFloor: true });
  expect(merged(floor, layer(['####', '####'], BLUE, { onFloor: true }))).toEqual([[' ', BLUE]]);
  expect(merged(floor, layer(['oooo', 'oooo'], BLUE, { isFloor: true }))).toEqual([
    [' ', RED],
    [' ', GREY],
  ]);
});

test('a look stops painting long before a damaged file could freeze the screen', () => {
  const vast = (y: number) => layer([], RED, { frame: { rows: ['##'], pixel: [400, 200], y } });
  expect(merged(vast(0), vast(200), vast(400)).length).toBeLessThanOrEqual(30_000);
});
