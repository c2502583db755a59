import type * as Phaser from 'phaser';
import type { Volume } from '../../sound/speaker.ts';
import { routeSoundThrough } from './internals.ts';

/** Holds the sounds that a game plays through Phaser to the cabinet's volume and pauses. */
export class PhaserSound {
  private readonly master: GainNode;
  private readonly hushed: Phaser.Sound.BaseSound[] = [];

  constructor(private readonly manager: Phaser.Sound.WebAudioSoundManager) {
    // The manager's own volume is the game's to set, so the operator's comes after it.
    this.master = manager.context.createGain();
    routeSoundThrough(manager, this.master);
  }

  setVolume({ effects }: Volume): void {
    this.master.gain.value = effects;
  }

  /** What the game itself has paused stays paused. */
  setPaused(paused: boolean): void {
    if (paused) this.hushed.push(...this.manager.getAllPlaying().filter((sound) => sound.pause()));
    else for (const sound of this.hushed.splice(0)) sound.resume();
  }
}
