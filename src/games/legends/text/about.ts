import { POINTS } from '../content/rates.ts';

export const about = [
  'Lead one to three heroes through three lands. Each has a champion, marked C, whose defeat opens the next. Defeat the last to win. If the whole party faints, you lose.',
  'The wilds may ambush you, and a lair (L) always does, for double gold and potions. A market (M) restores health and mana, and sells weapons, armour, potions and spells. A champion is never below your best hero in level, so come well equipped.',
  'In a round each hero attacks, casts, guards, drinks or changes gear. Then every monster does just what it showed. Slay it first, or guard to take half. Heroes regain a tenth of their health and mana each round.',
  'Blows grow with strength, spells with dexterity and dodging with agility. Fire lowers defence, ice damage and lightning dodge. Spells are never used up, and are dodged half as often as blows.',
  'A win pays the heroes still standing and revives the rest. Fleeing costs a quarter of your gold and some health, and nobody flees from a champion.',
  `A champion scores ${POINTS.champion}, a lair ${POINTS.lair} and a level ${POINTS.level}. A win adds ${POINTS.haste}, less ${POINTS.round} for each round fought.`,
];
