import * as v from 'valibot';
import { PANELS } from '../engine/scene.ts';
import { text, whole } from '../engine/schemas.ts';

// The bounds keep a hostile file from making the renderer loop or allocate without end.
const list = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));
const named = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<Record<string, T>> =>
  v.pipe(v.record(v.string(), item), v.maxEntries(most));
const role = v.optional(text(40));
const flag = v.optional(v.boolean());
const place = v.pipe(v.number(), v.minValue(-1e5), v.maxValue(1e5));
const amount = v.pipe(v.number(), v.finite());
const LONGEST_LOOK = 1000;
const look = text(LONGEST_LOOK);
const actor = v.tuple([place, place, look, v.nullish(amount)]);

const frames = list(
  v.object({
    rows: list(text(400), 100),
    x: v.optional(whole(-400, 400)),
    y: v.optional(whole(-400, 400)),
    pixel: v.optional(v.tuple([whole(1, 400), whole(1, 200)])),
  }),
  16,
);

export const artSchema = named(
  v.object({
    sizes: v.pipe(list(v.tuple([whole(1, 400), whole(1, 100)]), 16), v.minLength(1)),
    sprites: named(
      v.object({
        frames,
        ascii: v.optional(frames),
        rich: v.optional(frames),
        palette: v.optional(named(text(40), 64)),
        isFloor: flag,
        onFloor: flag,
        role,
        bold: flag,
        ground: role,
      }),
      5000,
    ),
  }),
  100,
);

const plain = text(4000);
const label = v.strictObject({ text: plain, role, bold: flag, action: v.optional(text(80)) });
const bar = v.strictObject({ value: amount, max: amount, role, width: v.optional(whole(0, 400)) });
const fill = v.strictObject({ fill: text(2) });
// A union would try each in turn, and spend most of a long file's loading on the errors of those that fail.
const span = v.lazy((input) =>
  typeof input !== 'object' || !input ? plain : 'text' in input ? label : 'fill' in input ? fill : bar,
);

const panel = v.optional(
  v.pipe(v.tupleWithRest([whole(0, 500)], v.tuple([whole(0, 500), list(span, 200)])), v.maxLength(501)),
);

const cellGroup = v.custom(
  (group) =>
    Array.isArray(group) &&
    typeof group[0] === 'string' &&
    group[0].length <= LONGEST_LOOK &&
    group.every((index, at) => at === 0 || (Number.isInteger(index) && index >= 0 && index < 4e6)),
);

const beat = v.object({
  ms: whole(1, 5000),
  actors: v.optional(list(actor, 200)),
  hides: v.optional(text(80)),
  portrait: v.optional(look),
  poster: v.optional(list(actor, 8)),
});

export const patchSchema = v.object({
  board: v.optional(
    v.object({
      place: text(200),
      tileset: text(80),
      width: whole(0, 2000),
      height: whole(0, 2000),
      backdrop: v.optional(look),
      centred: flag,
      tallPanel: flag,
      backdrops: v.optional(list(look, 64)),
      leastInSight: v.optional(v.tuple([whole(1, 2000), whole(1, 2000)])),
    }),
  ),
  cells: v.optional(list(cellGroup, 250_000)),
  title: v.optional(text(4000)),
  focus: v.optional(v.tuple([place, place])),
  actors: v.optional(list(v.tuple([text(80), v.nullable(actor)]), 10_000)),
  panels: v.optional(v.object(Object.fromEntries(PANELS.map((name) => [name, panel])))),
  portrait: v.optional(look),
  say: v.optional(list(v.tuple([text(4000), v.nullish(text(40))]), 1000)),
  stale: v.optional(whole()),
  sounds: v.optional(list(text(80), 100)),
  beats: v.optional(list(beat, 100)),
  music: v.optional(text(80)),
  ambient: v.optional(list(text(80), 100)),
});
