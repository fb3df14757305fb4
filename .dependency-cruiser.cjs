/** A folder of src/ may import itself and the folders named, and nothing else in src/. */
const layer = (name, ...below) => ({
  name: `${name}-imports-only-downwards`,
  severity: 'error',
  from: { path: `^src/${name}/` },
  to: { path: '^src/', pathNot: `^src/(${[name, ...below].join('|')})/` },
});

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    layer('engine'),
    layer('grid', 'engine'),
    layer('games', 'engine', 'grid'),
    layer('files', 'engine'),
    layer('recording', 'files', 'engine'),
    layer('host', 'recording', 'files', 'engine'),
    layer('audio', 'files', 'engine'),
    layer('terminal', 'engine'),
    layer('text', 'host', 'recording', 'files', 'engine'),
    layer('screens', 'terminal', 'audio', 'host', 'recording', 'files', 'engine'),
    rule(
      'games-are-free-of-each-other',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    rule(
      'rules-are-free-of-io-and-ui',
      { path: '^src/(games|engine|grid)/' },
      { pathNot: '^src/|node_modules/(@types/)?(valibot|seedrandom|csv-parse|get-east-asian-width)/' },
    ),
    rule('only-the-terminal-knows-blessed', { pathNot: '^src/terminal/' }, { path: 'node_modules/blessed/' }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
