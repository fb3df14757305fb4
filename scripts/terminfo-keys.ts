// Writes tests/terminal/terminfo-keys.json: what each key sends on the terminals in common use. It needs infocmp and
// the full terminfo database (Debian's ncurses-term); the tests need neither.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const TERMINALS = `xterm-256color rxvt-unicode-256color rxvt Eterm linux putty-256color konsole-256color st-256color
  iTerm2.app nsterm ms-terminal vscode vte-256color gnome-256color tmux-256color screen-256color alacritty kitty mintty
  mlterm terminology cygwin cons25 teken sun vt100 vt220`.split(/\s+/);
const ESCAPES: Record<string, string> = { E: '\x1b', r: '\r', n: '\n', t: '\t', b: '\b', s: ' ' };

function unescaped(text: string): string {
  return text.replace(/\\(\d{3}|.)|\^(.)/g, (_, escaped?: string, control?: string) => {
    if (control) return String.fromCharCode(control.charCodeAt(0) ^ 64);
    return escaped!.length === 3 ? String.fromCharCode(parseInt(escaped!, 8)) : (ESCAPES[escaped!] ?? escaped!);
  });
}

const rows = TERMINALS.map((terminal) => {
  const entry = execFileSync('infocmp', ['-x', '-1', terminal], { encoding: 'latin1' });
  // kmous is only how a mouse report begins.
  const keys = [...entry.matchAll(/^\t(k(?!mous)\w+)=(.*),$/gm)].map(([, name, text]) => [name, unescaped(text!)]);
  return `${JSON.stringify(terminal)}: ${JSON.stringify(Object.fromEntries(keys))}`;
});
writeFileSync(new URL('../tests/terminal/terminfo-keys.json', import.meta.url), `{\n${rows.join(',\n')}\n}\n`);
