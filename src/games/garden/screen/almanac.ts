import type { MenuItem } from '../../../engine/controls.ts';
import type { Role, Row } from '../../../engine/scene.ts';
import { heading, label, rowsOf } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { ownedAt } from '../content/levels.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import type { Lawn } from '../rules/view.ts';
import { describeBreed, describeCost, describeEffect } from '../text/describe.ts';
import { twistLines } from '../text/narration.ts';
import { BEARINGS } from './looks.ts';
import { columnsOf, type Picture } from './pictures/picture.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';
import { GAITS, ZOMBIE_PICTURES } from './pictures/zombies.ts';

const WIDTHS = { picture: 7, name: 10 };

const smallest = ({ sheet }: Pick<Picture, 'sheet'>): string[] => columnsOf(sheet)[0]!;

export function seedDetail(kind: PlantKind): Row[] {
  return [[`${capital(describeEffect(kind))}.`], [label(describeCost(kind), 'dim')]];
}

/** A seed in a menu, under the number of its slot. */
export function seedItem(kind: PlantKind, slot: number): Omit<MenuItem, 'run'> {
  const { name, summary } = PLANTS[kind];
  return {
    label: [label(name.padEnd(WIDTHS.name), PLANT_PICTURES[kind]!.role), label(summary, 'dim')],
    key: `${slot + 1}`,
    detail: seedDetail(kind),
  };
}

/** A picture beside a title and its details. */
function entry(picture: string[], role: Role, title: string, details: string[]): Row[] {
  const texts = [label(title, 'text', true), ...details.map((line) => label(line, 'dim'))];
  return texts.map((text, at) => [label((picture[at] ?? '').padEnd(WIDTHS.picture), role, true), text]);
}

function plantEntry(kind: PlantKind): Row[] {
  const picture = PLANT_PICTURES[kind]!;
  const title = `${PLANTS[kind].name}, the ${kind.replace('-shooter', ' shooter')}`;
  return entry(smallest(picture), picture.role, title, [describeEffect(kind), describeCost(kind)]);
}

function zombieEntry(kind: ZombieKind): Row[] {
  const { name, summary } = ZOMBIES[kind];
  const { gait, initial } = BEARINGS[kind];
  // It is shown with the eye of full health.
  const body = smallest(ZOMBIE_PICTURES[kind]!).map((row) => row.replace('§', 'O'));
  const picture = [...body, ...smallest({ sheet: GAITS[gait][0] })];
  return entry(picture, kind, `The ${name} ${summary}`, [describeBreed(kind), `counted as ${initial} in a crowd`]);
}

export function almanac({ level, breeds, twists }: Lawn): Row[] {
  return [
    ...rowsOf(twistLines(twists)),
    heading('Zombies of this level'),
    [label('A crowd is drawn as its worst zombie, over a count and initials.', 'dim')],
    ...breeds.flatMap(zombieEntry),
    heading('Plants'),
    ...ownedAt(level).flatMap(plantEntry),
  ];
}
