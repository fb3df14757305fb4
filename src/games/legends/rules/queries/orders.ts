// Commands as values, with all that they name found.
import type { Direction } from '../../../../grid/directions.ts';
import type { Item } from '../../content/data/catalogue.ts';
import type { SkillId } from '../../content/skills.ts';
import type { Foe, Hero } from '../view.ts';
import type { ItemVerb } from './refusals.ts';
import type { Target } from './skills.ts';

/** What a hero does. In a battle it takes the turn. */
export type HeroCommand =
  | { verb: 'attack'; hero: Hero; foe: Foe }
  | { verb: 'cast'; hero: Hero; item: Item; foe: Foe }
  | ({ verb: 'skill'; hero: Hero; skill: SkillId } & Target)
  | { verb: 'guard' | 'flee'; hero: Hero }
  | { verb: ItemVerb; hero: Hero; item: Item };

export type Command =
  | HeroCommand
  | { verb: 'move'; direction: Direction }
  | { verb: 'choose'; number: number }
  /** With no hero it is for all. */
  | { verb: 'outfit'; hero?: Hero }
  /** A number is gold. */
  | { verb: 'give'; hero: Hero; receiver: Hero; gift: Item | number };
