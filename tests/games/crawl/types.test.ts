import { page } from '../../support/manual.ts';
import { exportsOf, membersOf, variantsOf, wordsOf } from './source.ts';

const DIAGRAM = /```mermaid\n([^]*?)```/.exec(page('crawl-types.md'))![1]!;

const BOXES = [...DIAGRAM.matchAll(/class (\w+)(?:\["(.*)"\])? \{\n([^}]*)\}/g)].map(([, name, path, body]) => {
  const lines = body!.trim().split(/\s*\n\s*/);
  const kind = /^<<(\w+)>>$/.exec(lines[0]!)?.[1];
  return { name: name!, path, kind, lines: kind ? lines.slice(1) : lines };
});

const LINKS = [...DIAGRAM.matchAll(/^ *(\w+) (?:".*" )?(\*--|-->|--\|>|\.\.>) (?:".*" )?(\w+)(?: : (.*))?$/gm)].map(
  ([, from, arrow, to, label]) => ({
    from: from!,
    to: to!,
    fields: !['*--', '-->'].includes(arrow!) ? [] : label!.split(', '),
  }),
);

/** A line is `method(parameter) Result`, or a type and the fields that have it. */
function membersOn(line: string): string[] {
  if (line.includes('(')) return [line.slice(0, line.indexOf(')') + 1)];
  const [type, ...fields] = line.split(/,? /);
  return fields.map((field) => (type!.endsWith('?') ? `${field}?` : field));
}

function variantsOn(line: string): [string, string[]][] {
  const [tags, fields] = line.split(': ');
  return tags!.split(', ').map((tag) => [tag, fields?.split(', ') ?? []]);
}

const boxesOf = (kind?: string) => BOXES.filter((box) => box.kind === kind);

test.each(boxesOf(undefined))('the box and the arrows of $name are its members', ({ name, lines }) => {
  const linked = LINKS.filter(({ from }) => from === name).flatMap(({ fields }) => fields);
  expect([...lines.flatMap(membersOn), ...linked].sort()).toEqual(membersOf(name).sort());
});

test.each(boxesOf('enumeration'))('the box of $name has its values', ({ name, lines }) => {
  expect(lines.flatMap((line) => line.split(', ')).sort()).toEqual(wordsOf(name).sort());
});

test.each(boxesOf('union'))('the box of $name has its variants and their fields', ({ name, lines }) => {
  expect(Object.fromEntries(lines.flatMap(variantsOn))).toEqual(variantsOf(name));
});

test.each(boxesOf('module'))('the box of $path has what it exports', ({ path, lines }) => {
  expect(lines.flatMap(membersOn).sort()).toEqual(exportsOf(path!).sort());
});

test('every box and arrow is one that is tested, and arrows join boxes', () => {
  expect(BOXES).toHaveLength(DIAGRAM.match(/^ *class /gm)!.length);
  expect(new Set(BOXES.map(({ kind }) => kind))).toEqual(new Set([undefined, 'enumeration', 'union', 'module']));
  expect(LINKS).toHaveLength(DIAGRAM.match(/--|\.\.>/g)!.length);
  expect(new Set(LINKS.flatMap(({ from, to }) => [from, to]))).toEqual(new Set(BOXES.map(({ name }) => name)));
});
