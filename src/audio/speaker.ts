import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type PlaySound from 'play-sound';
import { PLAYERS, installedPlayers } from './players.ts';

const MOST_EFFECTS = 3;
/** The same effect does not start again sooner than this, so that a held key does not pile up footsteps. */
const REPEAT_MS = 120;
const EFFECT_MS = 5000;
const MUSIC_MS = 60_000;
const AMBIENT_MS = 4000;
/** Leaves the frame time to reach the terminal before a spawn blocks for a few milliseconds. */
const AFTER_FRAME_MS = 4;
/** Music that ends this soon was never played. */
const LEAST_LOOP_MS = 1000;

export interface Volume {
  effects: boolean;
  music: boolean;
}

/** Plays the cues of scenes through whichever player the machine has, or stays silent. */
export class Speaker {
  private readonly folder: string;
  private volume: Volume = { effects: false, music: false };
  private playSound?: typeof PlaySound;
  private players?: string[];
  private failed?: string;
  private readonly effects = new Set<ChildProcess>();
  private readonly startedAt = new Map<string, number>();
  private loop?: ChildProcess;
  private tune = '';
  private calls: readonly string[] = [];
  private callTimer?: NodeJS.Timeout;
  private called = 0;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Why there is no sound, or undefined when there should be. */
  get silence(): string | undefined {
    if (this.player) return undefined;
    return this.failed
      ? `${this.failed} could not play: there seems to be no audio device.`
      : 'No sound player was found. Install aplay (alsa-utils), paplay, sox or ffplay.';
  }

  get player(): string | undefined {
    return (this.players ??= installedPlayers())[0];
  }

  setVolume(volume: Volume): void {
    const { tune, calls } = this;
    this.hush();
    this.volume = volume;
    this.setScenery(tune, calls);
  }

  /** Plays the first of a step's cues that is not already sounding. */
  cue(names: readonly string[] | undefined): void {
    if (!names || !this.volume.effects || this.players?.length === 0) return;
    this.soon(() => {
      const now = performance.now();
      const name = names.find((one) => now - (this.startedAt.get(one) ?? -Infinity) > REPEAT_MS);
      if (!name || !this.volume.effects) return;
      // The newest sound matters most: a death must not be dropped for footsteps.
      if (this.effects.size >= MOST_EFFECTS) this.stop(this.effects.values().next().value);
      this.startedAt.set(name, now);
      const child = this.spawn(name, EFFECT_MS, () => this.effects.delete(child!));
      if (child) this.effects.add(child);
    });
  }

  /** Sets the music to loop and the calls to repeat. */
  setScenery(tune: string, calls: readonly string[]): void {
    this.calls = calls;
    if (calls.length > 0 && this.volume.effects) {
      const call = (): void => this.cue([this.calls[this.called++ % this.calls.length]!]);
      this.callTimer ??= setInterval(call, AMBIENT_MS).unref();
    } else {
      clearInterval(this.callTimer);
      this.callTimer = undefined;
    }
    if (tune === this.tune) return;
    this.tune = tune;
    this.stop(this.loop);
    if (tune && this.volume.music) this.soon(() => this.playMusic());
  }

  /** Stops everything at once. */
  hush(): void {
    this.setScenery('', []);
    for (const child of this.effects) this.stop(child);
  }

  private soon(work: () => void): void {
    // Loaded with the first sound, since it brings in node:child_process.
    const load = async (): Promise<unknown> => (this.playSound ??= (await import('play-sound')).default);
    setTimeout(() => void load().then(work), AFTER_FRAME_MS).unref();
  }

  private playMusic(): void {
    if (this.loop || !this.tune || !this.volume.music) return;
    const began = performance.now();
    const child = this.spawn(this.tune, MUSIC_MS, (failed) => {
      if (this.loop !== child) return;
      this.loop = undefined;
      if (failed || performance.now() - began > LEAST_LOOP_MS) this.playMusic();
    });
    this.loop = child;
  }

  private stop(child: ChildProcess | undefined): void {
    if (!child) return;
    child.kill('SIGKILL');
    this.effects.delete(child);
    if (this.loop === child) this.loop = undefined;
  }

  private spawn(name: string, timeout: number, ended: (failed: boolean) => void): ChildProcess | undefined {
    const { player } = this;
    const file = join(this.folder, `${name}.wav`);
    // Cues come from run files too, so a name is never a path.
    if (!player || !/^[\w-]+$/.test(name) || !existsSync(file)) return undefined;
    const finish = (error: unknown): void => {
      if (error && this.player === player) {
        this.failed = player;
        this.players!.shift();
      }
      ended(Boolean(error));
    };
    try {
      const options = { [player]: PLAYERS[player], timeout, killSignal: 'SIGKILL' };
      const child = this.playSound!({ player: player as never }).play(file, options as never, finish);
      // Without a listener, a player that cannot be started would take the game down with it.
      child.on('error', finish).unref();
      return child;
    } catch (error) {
      finish(error);
      return undefined;
    }
  }
}
