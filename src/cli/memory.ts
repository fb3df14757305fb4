/**
 * Stops V8 enlarging its young generation, which a long run would push 30 MB higher for no gain. It is called once play
 * has begun: making a huge dungeon does gain from the room, and loading `node:v8` would delay the first frame.
 */
export function keepMemoryFlat(): void {
  setImmediate(async () => (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1'));
}
