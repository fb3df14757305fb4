// What is said of each guardian in particular.
import type { BreedId, GuardianId } from '../content/breeds.ts';

interface Lore {
  /** Its possessive. */
  its: string;
  /** What it smells of. */
  reek: string;
  /** Told when it dies. */
  fall: string;
  /** For the end screen: of a hero whom it killed. */
  epitaph: string;
  /** Only the last guardians have these: of a hero who won by killing it, and of one who stole past it. */
  triumph?: string;
  theft?: string;
}

export const LORE: Readonly<Record<GuardianId, Lore>> = {
  broodmother: {
    its: 'her',
    reek: 'old silk and rot',
    fall: 'Her legs curl in, and a key drops from the silk.',
    epitaph: 'She wraps you with care, and hangs you with the others.',
  },
  gaoler: {
    its: 'his',
    reek: 'rust and wet dog',
    fall: 'His chains go slack, and his key rings on the stone.',
    epitaph: 'He finds you a cell, and chalks one more stroke on the wall.',
  },
  monster: {
    its: 'its',
    reek: 'carrion',
    fall: 'It lies down among its bones. Nothing guards the crown now.',
    epitaph: 'Your bones join the heap. One day they will get up again.',
    triumph:
      'You lift the crown from a heap of those who came for it. For the first time, the dark smells only of stone.',
    theft: 'The Monster comes home to a bare floor. Its howl follows you up every stair.',
  },
  king: {
    its: 'his',
    reek: 'brine and cold iron',
    fall: 'He turns to water, and runs into the flood. The crown is free.',
    epitaph: 'The water closes over you. His court has room for one more.',
    triumph: 'The flood drains from the throne room, and the bell falls still. The drowned kneel to you, and sleep.',
    theft: 'The King wades back to an empty throne. You will never sleep near water again.',
  },
  wyrm: {
    its: 'its',
    reek: 'sulphur',
    fall: 'It cools from white to red to black. The crown is free.',
    epitaph: 'By morning there is nothing left of you to bury.',
    triumph: 'The lava crusts over behind you. The crown is warm on your head, and it will never quite cool.',
    theft: 'You run with the crown hot in your hands. Behind you, the mountain begins to smoke.',
  },
};

export const isGuardianId = (cause: string): cause is GuardianId => Object.hasOwn(LORE, cause);

export const possessiveOf = (breed: BreedId): string => (isGuardianId(breed) ? LORE[breed].its : 'its');
