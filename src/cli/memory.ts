/** V8's young generation stays the size it is, and its old one is collected once it has grown by 30%. */
const FLAT_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=30';
/** V8 learns from a function's first call instead of its eighth, which takes about 7% off a game's first keys. */
const QUICK_TO_LEARN = '--no-lazy-feedback-allocation';
const IN_PLAY = `${FLAT_HEAP} ${QUICK_TO_LEARN}`;
/** V8's own values for those flags. */
const AT_LAUNCH = '--semi-space-growth-factor=2 --heap-growing-percent=0 --lazy-feedback-allocation';

let setFlags: ((flags: string) => void) | undefined;

/**
 * Stops V8 enlarging its heap, which a long run would push 50 MB higher for no gain. A new game calls it once play has
 * begun: making a huge dungeon does gain from the room, and loading `node:v8` would delay the first frame.
 */
export async function keepMemoryFlat(): Promise<void> {
  setFlags = (await import('node:v8')).setFlagsFromString;
  setFlags(IN_PLAY);
}

/** V8 refuses a code cache that was made under other flags, so a game that is loaded late is compiled in here. */
export function underLaunchFlags<T>(compile: () => T): T {
  setFlags?.(AT_LAUNCH);
  try {
    return compile();
  } finally {
    setFlags?.(IN_PLAY);
  }
}
