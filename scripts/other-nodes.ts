// Releases of Node other than the one that builds, for the install check.
import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** V8 takes a code cache from any Node 20, so the one here must differ from the one that builds. */
const RELEASES = [process.version.startsWith('v20.17.') ? '20.12' : '20.17', '22', '24'];

function fromCondaForge(release: string, folder: string): string {
  const prefix = join(folder, `node-${release}`);
  const args = ['create', '--quiet', '--yes', '--prefix', prefix, '--channel', 'conda-forge', `nodejs=${release}`];
  try {
    execFileSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  } catch (cause) {
    const remedy = 'Install micromamba, or list the programs of other releases in DUNGEON_NODES.';
    throw new Error(`Cannot get Node ${release}. ${remedy}`, { cause });
  }
  return join(prefix, 'bin', 'node');
}

/** Those listed in DUNGEON_NODES, or else another Node 20, and 22 and 24, installed in a folder. */
export function otherNodes(folder: string): string[] {
  const listed = process.env.DUNGEON_NODES?.split(delimiter).filter(Boolean);
  return listed?.length ? listed : RELEASES.map((release) => fromCondaForge(release, folder));
}
