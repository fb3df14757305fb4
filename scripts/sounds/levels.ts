import { clamp } from '../../src/engine/numbers.ts';
import { RATE, type Sound } from './synth.ts';

/** In dB of full scale. Loudness is the RMS of a sound's loudest tenth of a second. */
export interface Level {
  loudness: number;
  peak: [least: number, most: number];
}

export const EFFECT: Level = { loudness: -14, peak: [-7, -4] };
export const MUSIC: Level = { loudness: -23, peak: [-18, -15] };

const decibels = (amplitude: number): number => 20 * Math.log10(amplitude);

export function peakOf(sound: Sound): number {
  return decibels(sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
}

export function loudnessOf(sound: Sound): number {
  const window = Math.min(sound.length, Math.round(RATE / 10));
  let energy = 0;
  let most = 0;
  sound.forEach((sample, at) => {
    energy += sample ** 2 - (sound[at - window] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return decibels(Math.sqrt(most / window));
}

/** Brings a sound as near the loudness as the range for its peak allows. Peaks alone would favour the droning ones. */
export function levelled(mixed: Sound, { loudness, peak: [least, most] }: Level): Sound {
  // Voices that add up past full scale are rounded off, not cut.
  const sound = mixed.map(Math.tanh);
  const peak = peakOf(sound);
  if (peak === -Infinity) return sound;
  const gain = clamp(loudness - loudnessOf(sound), least - peak, most - peak);
  return sound.map((sample) => sample * 10 ** (gain / 20));
}
