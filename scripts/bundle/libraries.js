// What a launch is spared of the libraries.
import codePages from 'iconv-lite/encodings/sbcs-data-generated.js';

// The game draws cells straight into blessed's screen. Its other widgets need packages that do not bundle. Its colours,
// keys, widths and terminfo are slow to load, and src/terminal has its own. play-sound's search for a player goes unused
// too. Of the two libraries that read text, only the parts for Unicode and Windows-1252 are used.
const STAND_INS = [
  [/blessed[\\/]lib[\\/](blessed|gpmclient|unicode|widgets[\\/](?!screen|node)[\w-]+)\.js$/, '{}'],
  [/blessed[\\/]lib[\\/]colors\.js$/, '{ reduce: (colour) => colour }'],
  [/blessed[\\/]lib[\\/]keys\.js$/, '{ emitKeypressEvents() {} }'],
  [/blessed[\\/]lib[\\/]tput\.js$/, 'function Tput() { this.setup(); }'],
  [/find-exec[\\/]index\.js$/, '() => null'],
  [/iconv-lite[\\/](encodings[\\/](dbcs-\w+|utf7|utf32)|lib[\\/]streams)\.js$/, '() => ({})'],
  [/iconv-lite[\\/]encodings[\\/]sbcs-data\.js$/, '{}'],
  [/iconv-lite[\\/]encodings[\\/]sbcs-data-generated\.js$/, JSON.stringify({ windows1252: codePages.windows1252 })],
  [/encoding-japanese[\\/](package\.json|src[\\/](encoding-convert|sjis-ext|[\w-]+-table)\.js)$/, '{}'],
];
export const onlyWhatIsUsed = {
  name: 'only-what-is-used',
  setup: (build) =>
    build.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const standIn = STAND_INS.find(([pattern]) => pattern.test(path));
      return standIn && { contents: `module.exports = ${standIn[1]};` };
    }),
};

/** The functions that are used of the libraries which read a player's files. Many launches have no file to read. */
const SELDOM_CALLED = {
  'iconv-lite': ['decode'],
  'encoding-japanese': ['detect'],
  'jsonc-parser': ['applyEdits', 'getNodeValue', 'modify', 'parseTree', 'printParseErrorCode'],
};
export const startedOnFirstCall = {
  name: 'started-on-first-call',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${Object.keys(SELDOM_CALLED).join('|')})$`) }, (found) =>
      found.namespace === 'file' ? { path: found.path, namespace: 'later', pluginData: found.resolveDir } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'later' }, ({ path, pluginData: resolveDir }) => {
      const names = SELDOM_CALLED[path];
      const calls = names.map((name) => `export const ${name} = (...args) => require('${path}').${name}(...args);`);
      return { contents: `${calls.join('\n')}\nexport default { ${names.join()} };`, resolveDir };
    });
  },
};

/** To import `process` as a module, a bundle copies every property of it. */
export const globalProcess = {
  name: 'global-process',
  setup(build) {
    build.onResolve({ filter: /^node:process$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'global' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'global' }, () => ({ contents: 'export default process;' }));
  },
};
