// seedrandom's main file loads seven generators and node:crypto; this one needs neither.
declare module 'seedrandom/lib/alea.js' {
  type State = { c: number; s0: number; s1: number; s2: number };
  export default function alea(seed: string, options: { state: true }): { state(): State };
}
