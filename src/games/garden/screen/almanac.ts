import type { Role, Row } from '../../../engine/scene.ts';
import { heading, label } from '../../../engine/widgets.ts';
import { levelAt, plantsAt } from '../content/levels.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES, type ZombieKind } from '../content/zombies.ts';
import { describeBreed, describeCost, describeEffect } from '../text/describe.ts';
import { thumbnailOf } from './thumbnails.ts';

const PICTURE_WIDTH = 7;

/** A picture beside a title and its details. */
function entry(kind: PlantKind | ZombieKind, role: Role, title: string, details: string[]): Row[] {
  // A zombie is shown with the eye of full health.
  const picture = thumbnailOf(kind).map((row) => row.replace('§', 'O'));
  const texts = [label(title, 'text', true), ...details.map((line) => label(line, 'dim'))];
  return texts.map((text, at) => [label((picture[at] ?? '').padEnd(PICTURE_WIDTH), role, true), text]);
}

function plantEntry(kind: PlantKind): Row[] {
  const title = `${PLANTS[kind].name}, the ${kind.replace('-shooter', ' shooter')}`;
  return entry(kind, 'good', title, [describeEffect(kind), describeCost(kind)]);
}

function zombieEntry(kind: ZombieKind): Row[] {
  const { name, summary } = ZOMBIES[kind];
  return entry(kind, 'monster', `The ${name} ${summary}`, [describeBreed(kind), '']);
}

export function almanac(level: number): Row[] {
  return [
    heading('Plants'),
    ...plantsAt(level).flatMap(plantEntry),
    heading('Zombies of this level'),
    ...levelAt(level).breeds.flatMap(zombieEntry),
  ];
}
