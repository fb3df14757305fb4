import { seal, unsealJson } from '../../src/recording/seal.ts';

const read = (line) => [unsealJson(line), unsealJson(line, Buffer.from(line))];

describe.each(['plain', 'Zoë', '洞窟 🦇'])('a sealed line that holds %s', (name) => {
  const line = seal({ name }).trimEnd();
  const json = JSON.stringify({ name });

  test.each(['', '\r', ' \t'])('opens from its text and from its bytes, ending in %j', (ending) => {
    expect(read(line + ending)).toEqual([json, json]);
  });

  test('opens from neither when any one character is lost', () => {
    for (let at = 0; at < line.length; at++)
      expect(read(line.slice(0, at) + line.slice(at + 1))).toEqual([undefined, undefined]);
  });
});
