/** V8's young generation stays the size it is, and its old one is collected once it has grown by 30%. */
const FLAT_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=30';
const AT_LAUNCH = '--semi-space-growth-factor=2 --heap-growing-percent=0';

let setFlags: ((flags: string) => void) | undefined;

/**
 * Stops V8 enlarging its heap, which a long run would push 50 MB higher for no gain. A new game calls it once play has
 * begun: making a huge dungeon does gain from the room, and loading `node:v8` would delay the first frame.
 */
export async function keepMemoryFlat(): Promise<void> {
  setFlags = (await import('node:v8')).setFlagsFromString;
  setFlags(FLAT_HEAP);
}

/** V8 refuses a code cache that was made under other flags, so a game that is loaded late is compiled in here. */
export function underLaunchFlags<T>(compile: () => T): T {
  setFlags?.(AT_LAUNCH);
  try {
    return compile();
  } finally {
    setFlags?.(FLAT_HEAP);
  }
}
