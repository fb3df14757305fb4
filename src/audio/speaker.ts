import type { ChildProcess } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type PlaySound from 'play-sound';
import { adviceOn, installedPlayers, type Player } from './players.ts';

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
/** Of every file in assets/sounds. */
const BYTES_A_SECOND = 11_025;
/** A player that works may still leave this long before the end, with the rest in its buffer. */
const EARLY_MS = 800;
/** A file of silence, long enough that a player which only starts up and leaves cannot have played it. */
const TRIAL = 'silence';

export interface Volume {
  effects: boolean;
  music: boolean;
}

/** Plays the cues of scenes through whichever player the machine has, or stays silent. */
export class Speaker {
  /** Told when `status` has changed. */
  onChange?: () => void;
  private readonly folder: string;
  private volume: Volume = { effects: false, music: false };
  private playSound?: typeof PlaySound;
  private players?: Player[];
  private failed?: Player;
  /** The player that has got through the trial. */
  private proven?: Player;
  private isTrying = false;
  private trial?: ChildProcess;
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

  get status(): { text: string; isTrouble?: true } {
    const { player, failed } = this;
    if (player)
      return { text: player === this.proven ? `Sound plays through ${player.name}.` : `Trying ${player.name}...` };
    const text = failed
      ? `${failed.name} could not play: there seems to be no audio device.`
      : `No sound player was found. ${adviceOn(process.platform)}`;
    return { text, isTrouble: true };
  }

  /** Finds out whether there is sound, by having each player in turn play silence. */
  tryOut(): void {
    const { player } = this;
    if (!player || player === this.proven || this.isTrying) return;
    this.isTrying = true;
    this.soon(() => {
      const tried = this.player;
      const child = this.spawn(TRIAL, EFFECT_MS, (failed) => {
        this.isTrying = false;
        this.trial = undefined;
        if (failed) return this.tryOut();
        if (child?.killed) return;
        this.proven = tried;
        this.onChange?.();
      });
      this.trial = child;
    });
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

  /** Stops everything that can be heard, at once. */
  hush(): void {
    this.setScenery('', []);
    for (const child of this.effects) this.stop(child);
  }

  close(): void {
    this.hush();
    this.stop(this.trial);
  }

  private get player(): Player | undefined {
    return (this.players ??= installedPlayers(process.platform))[0];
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
    const size = /^[\w-]+$/.test(name) && statSync(file, { throwIfNoEntry: false })?.size;
    if (!player || !size) return undefined;
    const began = performance.now();
    let child: ChildProcess | undefined;
    const finish = (error: unknown): void => {
      const isTooSoon = performance.now() - began < (size / BYTES_A_SECOND) * 1000 - EARLY_MS;
      const failed = Boolean(error || (player.failsQuietly && isTooSoon && child?.exitCode === 0));
      if (failed && this.player === player) {
        this.failed = this.players!.shift();
        this.onChange?.();
      }
      ended(failed);
    };
    try {
      const args = player.args(file);
      const options = { [player.name]: args.slice(0, -1), timeout, killSignal: 'SIGKILL', windowsHide: true };
      child = this.playSound!({ player: player.name as never }).play(args.at(-1)!, options as never, finish);
      // Without a listener, a player that cannot be started would take the game down with it.
      child.on('error', finish).unref();
    } catch (error) {
      // Not at once, since whoever asked has yet to learn that there is no child.
      setImmediate(() => finish(error));
    }
    return child;
  }
}
