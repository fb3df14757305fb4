// FNV-1a as eight hex digits. It catches damage, not forgery. (zlib's crc32 is missing from early Node 20.)
const START = 0x811c9dc5 | 0;
const PRIME = 0x01000193;

function inHex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function checksum(text: string): string {
  let hash = START;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), PRIME);
  return inHex(hash);
}

/** What `checksum` gives for the text of these pieces joined, three times as fast. */
export function checksumOfAscii(...pieces: Uint8Array[]): string {
  let hash = START;
  for (const bytes of pieces) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, PRIME);
  }
  return inHex(hash);
}
