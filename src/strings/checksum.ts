/** FNV-1a as eight hex digits. It catches damage, not forgery. (zlib's crc32 is missing from early Node 20.) */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
