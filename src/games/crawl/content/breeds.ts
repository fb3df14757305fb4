import type { Breed } from './behaviours.ts';
import { DEEPS } from './bestiary/deeps.ts';
import { GUARDIANS } from './bestiary/guardians.ts';
import { MINIONS } from './bestiary/minions.ts';
import { SHALLOWS } from './bestiary/shallows.ts';

const TABLE = { ...SHALLOWS, ...DEEPS, ...MINIONS, ...GUARDIANS };

export type BreedId = keyof typeof TABLE;
export type GuardianId = keyof typeof GUARDIANS;
export const BREEDS: Readonly<Record<BreedId, Breed>> = TABLE;
export const BREED_IDS = Object.keys(TABLE) as BreedId[];
