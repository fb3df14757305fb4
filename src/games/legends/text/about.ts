import { POINTS } from '../content/rates.ts';

export const about = [
  'Lead one to three heroes through three lands. Each has a champion with a way of fighting all its own, whose defeat opens the next. Defeat the last to win. If the whole party faints, you lose.',
  'The wilds may ambush you, and a lair always does, for double gold and a choice of three skills or relics. An encounter offers a choice with its stakes stated. A champion is never below your best hero in level, so come with rewards and good gear.',
  'Any market restores health and mana. A general store has everything, dearly; a smith, armourer, apothecary or scribe has less, for less. Outfitting buys and puts on the best that a market has, and heroes can give each other things and gold.',
  'In a round each hero attacks, casts, uses a skill, guards, drinks or changes gear. Then every monster does just what it showed. Slay it first, or guard to take half. Heroes regain a tenth of their health and mana each round.',
  'Blows grow with strength, spells with dexterity and dodging with agility. Fire lowers defence, ice damage and lightning dodge. Skills never miss, but take mana and then rest. Each class learns one at levels 3 and 7.',
  'A win pays the heroes still standing and revives the rest. Fleeing costs a quarter of your gold and some health, and nobody flees from a champion.',
  `A champion scores ${POINTS.champion}, a lair ${POINTS.lair} and a level ${POINTS.level}. A win adds ${POINTS.haste}, less ${POINTS.round} for each round fought.`,
];
