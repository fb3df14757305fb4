import type { Action } from '../../../engine/controls.ts';

export const ACTIONS: Action[] = [
  { id: 'fire', keys: ['f'], label: 'fire', help: 'Shoot: a direction, then a distance' },
  { id: 'explore', keys: ['o'], label: 'explore', help: 'Walk all the ground that clues of 0 clear' },
  { id: 'look', keys: ['x'], label: 'look', help: 'Point at a clue or a cave, to light what it bears on' },
  { id: 'next-clue', keys: ['n'], label: 'next clue', help: 'Point at each open clue in turn' },
  { id: 'mark-hazard', keys: ['m'], label: 'mark', help: 'Mark a cave as each kind in turn; so does a right click' },
  { id: 'mark-safe', keys: ['c'], label: 'empty', help: 'Mark a cave as empty; 1, 2 or 3 rules out one kind' },
  { id: 'stairs', keys: ['>'], label: 'stairs', help: 'On a cleared floor: relics, vows and the ways down' },
  { id: 'relics', keys: ['i'], label: 'relics', help: 'Read or use your relics' },
  { id: 'bestiary', keys: ['b'], label: 'bestiary', help: 'Each kind that you have met, with its picture' },
  { id: 'crook', keys: ['t'], label: 'turn', help: 'While aiming with a crook: turn the arrow left or right' },
];
