/** A folder of src/ may import itself and the folders named, and nothing else in src/. */
const layer = (name, ...below) => ({
  name: `${name}-imports-only-downwards`,
  severity: 'error',
  from: { path: `^src/${name}/` },
  to: { path: '^src/', pathNot: `^src/(${[name, ...below].join('|')})/` },
});

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const BASE = ['engine', 'strings'];
const GAME = '^src/games/[^/]+/';
/** All that a game's screen, text and bot may know of its rules. None of it can name the state. */
const OPEN_RULES = 'rules/(view\\.ts|events\\.ts|commands\\.ts|queries/)';
/** Plays a command in a world made from the view alone, and gives back no state. */
const FORESIGHT = 'rules/foresight\\.ts';
/** What it takes to play and draw a recorded scene, which must also run in a browser. */
const RENDERER = `^src/(${[
  'web/',
  'screens/(draw/|(pace|animator)\\.ts|replay/(playhead|frame|programme)\\.ts)',
  'terminal/(cells|palette|shapes)\\.ts',
  'recording/reel\\.ts',
].join('|')})`;

/** A part of a game may import the parts named, and nothing else of its game. */
const part = (name, path, ...allowed) =>
  rule(name, { path: GAME + path }, { path: GAME, pathNot: `${GAME}(${allowed.join('|')})` });

module.exports = {
  forbidden: [
    layer('strings'),
    layer('engine', 'strings'),
    layer('grid', ...BASE),
    layer('caves', 'grid', ...BASE),
    layer('games', 'caves', 'grid', ...BASE),
    layer('files', ...BASE),
    layer('recording', 'files', ...BASE),
    layer('host', 'recording', 'files', ...BASE),
    layer('audio', 'files', ...BASE),
    layer('terminal', ...BASE),
    layer('text', 'host', 'recording', 'files', ...BASE),
    layer('screens', 'terminal', 'audio', 'host', 'recording', 'files', ...BASE),
    layer('web', 'screens', 'terminal', 'recording', ...BASE),
    part('content-is-only-tables', 'content/', 'content/'),
    part('open-rules-never-name-the-state', OPEN_RULES, OPEN_RULES, 'content/'),
    part('rules-know-no-screen-text-or-bot', '(rules|generate)/', 'rules/', 'generate/', 'content/'),
    part('text-and-bot-see-only-the-view', '(text|bot)/', 'text/', 'bot/', OPEN_RULES, FORESIGHT, 'content/'),
    part('the-screen-sees-only-the-view', 'screen/', 'screen/', 'text/', 'bot/', OPEN_RULES, 'content/'),
    part('setup-starts-nothing', 'setup\\.ts', 'text/', OPEN_RULES, 'content/'),
    rule(
      'games-are-free-of-each-other',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    rule(
      'rules-are-free-of-io-and-ui',
      { path: '^src/(games|caves|engine|grid|strings)/' },
      { pathNot: '^src/|node_modules/(@types/)?(valibot|seedrandom|csv-parse|get-east-asian-width)/' },
    ),
    rule('rules-draw-no-caves', { path: `${GAME}(rules|generate)/|^src/caves/[^/]+$` }, { path: '^src/caves/screen/' }),
    rule('only-the-terminal-knows-blessed', { pathNot: '^src/terminal/' }, { path: 'node_modules/blessed/' }),
    rule(
      'the-renderer-is-free-of-node',
      { path: RENDERER },
      { pathNot: `${RENDERER}|^src/(engine|strings)/`, dependencyTypesNot: ['type-only'] },
    ),
    rule('no-cycles-even-of-types', {}, { circular: true }),
    rule('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
