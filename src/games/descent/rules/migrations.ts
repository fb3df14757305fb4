import type { Migration } from '../../../engine/saves.ts';

export const MIGRATIONS: readonly Migration[] = [];
