import type { Art } from '../../../engine/scene.ts';
import { arena } from './pictures/arena.ts';
import { lands } from './pictures/lands.ts';
import { portraits, posters } from './pictures/stage.ts';

export const art = (): Art => ({ lands: lands(), arena: arena(), posters: posters(), portraits: portraits() });
