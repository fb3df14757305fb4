// Where V8's code caches are kept. V8 checks too little of one: it takes the cache of another Node 20 and crashes, and
// tells two sources apart only by their length. So a cache's folder names the Node that made it, and holds its source.
const { statSync } = require('node:fs');
const { join } = require('node:path');

/** The size of the program tells apart two builds of one release, such as a distribution's and the official one. */
function cacheFolder(dist) {
  const { version, versions, platform, arch, execPath } = process;
  const size = statSync(execPath, { throwIfNoEntry: false })?.size;
  return join(dist, 'caches', [version, versions.v8, platform, arch, size].join('_'));
}

module.exports = { cacheFolder };
