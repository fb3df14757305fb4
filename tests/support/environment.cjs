const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const HOT = 'Math, JSON, Number, Object, Array, Map, Set, String, Boolean, Int32Array, Uint8Array';

/** Jest reaches each global through a slow hook. As script-level constants they cost nothing in the games' loops. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`const { ${HOT} } = globalThis;`, this.context);
  }
};
