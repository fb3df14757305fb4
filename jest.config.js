export default {
  preset: 'ts-jest/presets/default-esm',
  testEnvironment: '<rootDir>/tests/support/environment.cjs',
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
  // Tests that drive a pseudo-terminal mostly wait, so a small machine still gains from a few workers.
  maxWorkers: 3,
};
