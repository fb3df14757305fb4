// A small synthesiser. Sounds are 8-bit mono at a low rate, which suits them and keeps the package small.
import { roll, seedDice } from '../../src/engine/dice.ts';

export const RATE = 11025;

export type Sound = Float32Array;
/** Sounds by file name. */
export type Recipes = Record<string, () => Sound>;

const WAVES = {
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
  triangle: (phase: number) => 4 * Math.abs((phase % 1) - 0.5) - 1,
  square: (phase: number) => (phase % 1 < 0.5 ? 0.6 : -0.6),
  saw: (phase: number) => 1.4 * (phase % 1) - 0.7,
};

export interface Voice {
  /** For noise, the pitch is how bright it is. */
  wave?: keyof typeof WAVES | 'noise';
  volume?: number;
  /** Seconds to reach full volume. */
  attack?: number;
  /** How sharply it dies away: 1 is a straight line. */
  decay?: number;
  /** A wobble of pitch: times a second, and depth as a share of the pitch. */
  vibrato?: [number, number];
}

/** One note, sliding from one pitch in hertz to another. */
export function tone(seconds: number, from: number, to: number, voice: Voice = {}): Sound {
  const { wave = 'triangle', volume = 0.5, attack = 0.005, decay = 1.5, vibrato = [0, 0] } = voice;
  const dice = seedDice(`${seconds} ${from}`, 'noise');
  const sound = new Float32Array(Math.round(seconds * RATE));
  let phase = 0;
  let hiss = 0;
  return sound.map((_, at) => {
    const time = at / RATE;
    const pitch = from * (to / from) ** (time / seconds) * (1 + vibrato[1] * Math.sin(2 * Math.PI * vibrato[0] * time));
    phase += pitch / RATE;
    const follow = Math.min(1, (6 * pitch) / RATE);
    hiss += (roll(dice) * 2 - 1 - hiss) * follow;
    const sample = wave === 'noise' ? hiss / Math.sqrt(follow) : WAVES[wave](phase);
    return sample * volume * Math.min(1, time / attack) * (1 - time / seconds) ** decay;
  });
}

export function silence(seconds: number): Sound {
  return new Float32Array(Math.round(seconds * RATE));
}

export function inTurn(...sounds: Sound[]): Sound {
  return Float32Array.from(sounds.flatMap((sound) => [...sound]));
}

export function together(...sounds: Sound[]): Sound {
  const mixed = new Float32Array(Math.max(...sounds.map((sound) => sound.length)));
  return mixed.map((_, at) => sounds.reduce((sum, sound) => sum + (sound[at] ?? 0), 0));
}

function hertz(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note)!;
  const semitone = 'C D EF G A B'.indexOf(letter!) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** Notes such as `A3 C#4 - .`, one a beat: a dash holds the note before, and a dot is a rest. */
export function tune(beatSeconds: number, notes: string, voice: Voice = {}): Sound {
  const played = [...notes.matchAll(/([^\s-]+)((?:\s+-)*)/g)].map(([, note, held]) => {
    const seconds = beatSeconds * held!.split('-').length;
    return note === '.' ? silence(seconds) : tone(seconds, hertz(note!), hertz(note!), voice);
  });
  return inTurn(...played);
}

/** The samples must lie from -1 to 1. */
export function wav(sound: Sound): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + sound.length + (sound.length % 2), 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  // Uncompressed, one channel, one byte a sample.
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE, 28);
  header.writeUInt16LE(1, 32);
  header.writeUInt16LE(8, 34);
  header.write('data', 36);
  header.writeUInt32LE(sound.length, 40);
  const samples = Uint8Array.from(sound, (sample) => 128 + Math.round(127 * sample));
  return Buffer.concat([header, samples, Buffer.alloc(sound.length % 2)]);
}
