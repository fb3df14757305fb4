// What lights up when a place is pointed at: the caves that its clues speak of, or the clues that speak of it.
import { isTunnel, type Cell } from '../../../caves/maze.ts';
import { HERO } from '../../../caves/screen/things.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Actor, Look, Row } from '../../../engine/scene.ts';
import { label, layers } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { KINDS } from '../content/kinds.ts';
import { possible } from '../rules/queries/facts.ts';
import { holds } from '../rules/queries/kit.ts';
import { chipsAt, noteOn, sourcesOf } from '../rules/queries/notes.ts';
import { groundOf, isVisited, nameOf } from '../rules/queries/places.ts';
import { sketchOf } from '../rules/queries/sketch.ts';
import type { KnownFloor, View } from '../rules/view.ts';
import { suspicionOf, whyUnread, witnessesOf, woundsText } from '../text/describe.ts';
import { meaningOf } from '../text/terms.ts';
import { FACES } from './beasts.ts';
import { inksOf } from './colours.ts';
import { groundLook, letterOf, spotsFor } from './looks.ts';

export interface Lights {
  actors: Actor[];
  caption: Row;
}

const slotsOf = ({ kinds }: KnownFloor): number[] => kinds.map((_, slot) => slot);

/** A place is lit in the colour of the one kind that it bears on, or else in grey. Line art frames it instead. */
function lit(floor: KnownFloor, cell: Cell, slots: readonly number[], writing: Look): Actor {
  const colour = slots.length === 1 ? inksOf(floor.kinds)[slots[0]!]! : 'dim';
  return actorAt(floor.maze, cell, layers('cover', groundLook(floor, cell, colour), `outline:${colour}`, writing));
}

function caveLight(view: View, place: Cell, cave: Cell, slots: readonly number[]): Actor[] {
  const { floor } = view;
  const { chart, fields } = groundOf(floor);
  const bit = chart.bits[cave]!;
  const covering = slots.filter((slot) => (fields[slot]!.heard[place]! & bit) !== 0);
  const open = covering.filter((slot) => (sourcesOf(view, place, slot) & bit) !== 0);
  if (open.length === 0) return covering.length > 0 ? [actorAt(floor.maze, cave, 'lit:dim')] : [];

  const { hazard } = noteOn(view, cave);
  const { kind, doubled } = fields[open[0]!]!;
  // Where nearness changes the reading, it is worth a word.
  const nearness = open.length === 1 && kind.sense.doubled && ((doubled[place]! & bit) !== 0 ? 'near' : 'far');
  const text = hazard ? FACES[hazard.kind] : nearness || open.map((slot) => letterOf(floor, slot)).join('');
  return [lit(floor, cave, open, `sign=${text}`)];
}

function clueLights(view: View, place: Cell, only: number | undefined): Lights {
  const { floor } = view;
  const readings = floor.readings[place]!;
  const chips = chipsAt(view, place);
  const open = chips.filter(({ state }) => state !== 'met');
  const spoken = (open.length > 0 ? open : chips).map(({ slot }) => slot);
  const slots = only !== undefined ? [only] : spoken.length > 0 ? spoken : slotsOf(floor);
  const readable = slots.filter((slot) => readings[slot] !== null);
  const caption = slots.flatMap((slot): Row => {
    const [kind, reading] = [floor.kinds[slot]!, readings[slot]!];
    const name = capital(KINDS[kind].sense.name);
    if (reading === null) return [label(`${name}: `, inksOf(floor.kinds)[slot], true), `${whyUnread(view, place)}. `];
    return [
      label(`${name} ${reading}: `, inksOf(floor.kinds)[slot], true),
      `${meaningOf(kind, reading, holds(view, 'nose'))}. `,
    ];
  });
  const clash = chips.some(({ state }) => state === 'clashing') ? [label('Your marks cannot be right.', 'danger')] : [];
  const actors = groundOf(floor).chart.caves.flatMap((cave) => caveLight(view, place, cave, readable));
  return { actors, caption: [...caption, ...clash] };
}

/** Clues above 0 come first. Where there are none, it is the zeros that have something to say. */
function witnessLights(view: View, cave: Cell): Actor[] {
  const { floor } = view;
  const { marked } = sketchOf(view);
  const bit = groundOf(floor).chart.bits[cave]!;
  const clues = slotsOf(floor).flatMap((slot) =>
    witnessesOf(view, cave, slot).map((place) => ({ place, slot, reading: floor.readings[place]![slot]! })),
  );
  const telling = clues.filter(({ slot, reading }) => reading > 0 && (possible(marked, slot) & bit) !== 0);
  const zeros = clues.filter(({ slot, reading }) => reading === 0 && floor.left[slot] !== 0);
  const shown = telling.length > 0 ? telling : zeros.length > 0 ? zeros : clues;
  return [...new Set(shown.map(({ place }) => place))].map((cell) => {
    const own = shown.filter(({ place }) => place === cell);
    const spots = spotsFor(floor, cell, own.length);
    // A clue in a tunnel may stand on rock, where dark ink needs a plate.
    const chips = own.map(({ slot, reading }, at) =>
      layers(
        `plate-${spots[at]}:${inksOf(floor.kinds)[slot]}`,
        `clue-${spots[at]}:hollow=${letterOf(floor, slot)}${reading}`,
      ),
    );
    return lit(
      floor,
      cell,
      own.map(({ slot }) => slot),
      layers(...chips, cell === floor.at && HERO),
    );
  });
}

/** A tunnel holds nothing, so what matters is the caves from which it could be reached. */
function threatLights(view: View, tunnel: Cell): Actor[] {
  const { floor } = view;
  const { chart, fields } = groundOf(floor);
  return chart.caves.flatMap((cave) => {
    const reaches = (slot: number): boolean =>
      (fields[slot]!.threats[tunnel]! & possible(sketchOf(view).marked, slot) & chart.bits[cave]!) !== 0;
    const slots = slotsOf(floor).filter(reaches);
    return slots.length > 0
      ? [lit(floor, cave, slots, `sign=${slots.map((slot) => letterOf(floor, slot)).join('')}`)]
      : [];
  });
}

function lightsOn(view: View, cell: Cell, only: number | undefined): Lights {
  const { floor } = view;
  if (isVisited(floor, cell)) return clueLights(view, cell, only);
  const wounds = woundsText(view, cell);
  return {
    actors: (isTunnel(floor.maze.exits[cell]!) ? threatLights : witnessLights)(view, cell),
    caption: [suspicionOf(view, cell) + (wounds ? ` It has been ${wounds}.` : '')],
  };
}

/** `only` narrows a visited place's clues to one slot. */
export function lightsAt(view: View, cell: Cell, only?: number): Lights {
  const { maze } = view.floor;
  const { actors, caption } = lightsOn(view, cell, only);
  return {
    actors: [...actors, actorAt(maze, cell, 'pointer')],
    caption: [label(`${nameOf(maze, cell)} `, 'accent', true), ...caption],
  };
}
