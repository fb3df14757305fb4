// The screen's log is a few lines, so what befalls one monster in a row is told in one sentence.
import type { Line, Role } from '../../../engine/scene.ts';
import { capital, listed } from '../../../strings/prose.ts';

/** "the ogre" and "misses", "reels": a sentence that what follows may add to. */
export interface Clause {
  subject: string;
  deeds: string[];
  role?: Role;
  /** It joins the clause before it, if that has the same subject. */
  follows?: true;
}

export type Telling = Line | Clause;

const isClause = (telling: Telling | undefined): telling is Clause => telling !== undefined && !Array.isArray(telling);

/** Events do not tell two wolves apart, so a deed that comes again is taken to be the other's. */
function continues(clause: Clause, last: Clause): boolean {
  return clause.follows === true && clause.subject === last.subject && !last.deeds.includes(clause.deeds[0]!);
}

/** A wound to the hero must not be coloured as anything else. */
const roleOfBoth = (first: Clause, next: Clause): Role | undefined =>
  next.role === 'danger' ? next.role : (first.role ?? next.role);

function joined(tellings: readonly Telling[]): Telling[] {
  const all: Telling[] = [];
  for (const telling of tellings) {
    const last = all.at(-1);
    if (isClause(telling) && isClause(last) && continues(telling, last))
      all[all.length - 1] = { ...last, deeds: [...last.deeds, ...telling.deeds], role: roleOfBoth(last, telling) };
    else all.push(telling);
  }
  return all;
}

function lineOf(telling: Telling): Line {
  if (!isClause(telling)) return telling;
  const text = `${capital(telling.subject)} ${listed(telling.deeds)}.`;
  return telling.role ? [text, telling.role] : [text];
}

/** A pack that does one thing three times takes one line. */
function withRepeatsCounted(lines: Line[]): Line[] {
  const texts = lines.map(([text]) => text);
  const firsts = lines.filter(([text], index) => texts.indexOf(text) === index);
  return firsts.map(([text, ...role]): Line => {
    const times = texts.filter((other) => other === text).length;
    return [times > 1 ? `${text} (×${times})` : text, ...role];
  });
}

export function linesOf(tellings: readonly Telling[]): Line[] {
  if (tellings.length < 2) return tellings.map(lineOf);
  return withRepeatsCounted(joined(tellings).map(lineOf));
}
