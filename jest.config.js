export default {
  preset: 'ts-jest/presets/default-esm',
  testEnvironment: 'node',
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
  // Tests that drive a pseudo-terminal mostly wait, so a small machine still gains from a few workers.
  maxWorkers: 3,
  // Jest reaches globals through a slow proxy; the games call these in their hottest loops.
  sandboxInjectedGlobals: ['Math', 'JSON', 'Number', 'Object', 'Array', 'Map', 'Set', 'String'],
};
