// How any part of the program is bundled.
import { build } from 'esbuild';
import { globalProcess, onlyWhatIsUsed, startedOnFirstCall } from './libraries.js';

/** A module of the source, as it is when run. */
export async function imported(path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, write: false, format: 'esm' });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

export async function exportsOf(path) {
  const { metafile } = await build({ entryPoints: [path], write: false, metafile: true, format: 'esm' });
  return Object.values(metafile.outputs)[0].exports;
}

// Painted art is worked out from shapes at every tile size, which would cost a launch several milliseconds.
const artInAdvance = {
  name: 'art-in-advance',
  setup: (bundler) =>
    bundler.onLoad({ filter: /games[\\/](play|descent|legends)[\\/]screen[\\/]art\.ts$/ }, async ({ path }) => {
      const { art } = await imported(path);
      return { contents: `export const art = () => JSON.parse(${JSON.stringify(JSON.stringify(art()))});` };
    }),
};

const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Returns the code, and the files that went into it. `entry` is esbuild's `entryPoints` or `stdin`. */
export async function bundle(root, entry, plugins) {
  const { outputFiles, metafile } = await build({
    ...entry,
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    // The UMD build of jsonc-parser hides its imports from the bundler.
    mainFields: ['module', 'main'],
    minify: true,
    // A tagged template would keep its characters raw, and the escaping below would change what it says.
    // The launcher's script has no module loader, so Node's own modules come through `require`.
    supported: { 'template-literal': false, 'dynamic-import': false },
    legalComments: 'none',
    logLevel: 'error',
    define: { PACKAGE_ROOT: 'installedAt', 'import.meta.url': 'undefined' },
    plugins: [...plugins, onlyWhatIsUsed, startedOnFirstCall, globalProcess, artInAdvance],
  });
  // Pure ASCII lets the launcher skip UTF-8 decoding. esbuild leaves other characters only in regular expressions.
  return { code: outputFiles[0].text.replace(/[\u0080-\uffff]/g, escape), inputs: Object.keys(metafile.inputs) };
}
