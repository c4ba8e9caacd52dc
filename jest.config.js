const shared = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  roots: ['<rootDir>/__tests__'],
  modulePathIgnorePatterns: ['<rootDir>/__tests__/fixtures'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true, diagnostics: false, tsconfig: { rootDir: '.' } }] },
}

export default {
  testTimeout: 240_000,
  projects: [
    { ...shared, displayName: 'node', testMatch: ['**/*.test.ts'], testPathIgnorePatterns: ['/toolchains/'] },
    { ...shared, displayName: 'toolchains', testMatch: ['**/toolchains/**/*.test.ts'] },
  ],
}
