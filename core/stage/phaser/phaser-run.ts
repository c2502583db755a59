import * as Phaser from 'phaser';
import type { Manifest } from '#schemas/generated/manifest.ts';
import type { PointerAction } from '../../input/controls.ts';
import type { Volume } from '../../sound/speaker.ts';
import type { GameRun } from '../engine.ts';
import type { StageCabinet } from '../stage-cabinet.ts';
import { FrameLoop } from './frame-loop.ts';
import { feedPhaserInput } from './input.ts';
import { offerToScenes } from './scene-cabinet.ts';
import { PhaserSound } from './sound.ts';
import type { StageGame } from './stage-game.ts';

/** A browser that can give a lost WebGL context back does so well within this. */
const RESTORE_PATIENCE_MS = 5000;

export class PhaserRun implements GameRun {
  private readonly loop: FrameLoop;
  private readonly sound?: PhaserSound;

  constructor(
    private readonly game: StageGame,
    manifest: Manifest,
    cabinet: StageCabinet,
    fail: (cause: string) => void,
  ) {
    this.loop = new FrameLoop(game, cabinet.clock, manifest.sleep);
    offerToScenes(cabinet);
    if (game.sound instanceof Phaser.Sound.WebAudioSoundManager) this.sound = new PhaserSound(game.sound);
    feedPhaserInput(game, cabinet, manifest);
    game.scale.on(Phaser.Scale.Events.RESIZE, () => this.redraw());
    this.outliveLostContexts(fail);
    this.onSceneEnd(() => cabinet.controls.screenChanged());
  }

  begin(onStarted: () => void): void {
    const { events, scene } = this.game;
    const announce = () => {
      if (!scene.scenes.some(({ sys }) => sys.settings.status >= Phaser.Scenes.RUNNING)) return;
      events.off(Phaser.Core.Events.POST_STEP, announce);
      onStarted();
    };
    events.on(Phaser.Core.Events.POST_STEP, announce);
    this.game.begin();
    this.loop.step();
  }

  redraw(): void {
    this.loop.request();
  }

  setPaused(paused: boolean): void {
    this.loop.setPaused(paused);
    this.sound?.setPaused(paused);
  }

  setVolume(volume: Volume): void {
    this.sound?.setVolume(volume);
  }

  /** The canvas is centred in the frame, and as large as fits. */
  inGame(action: PointerAction): PointerAction {
    const { scale, zoom } = this.game;
    return {
      ...action,
      x: scale.width / 2 + ((action.x - 0.5) * innerWidth) / zoom,
      y: scale.height / 2 + ((action.y - 0.5) * innerHeight) / zoom,
    };
  }

  /** A game may add scenes at any time, and Phaser has no event for that. */
  private onSceneEnd(listener: () => void): void {
    const watched = new WeakSet<Phaser.Scene>();
    this.game.events.on(Phaser.Core.Events.POST_STEP, () => {
      for (const scene of this.game.scene.scenes) {
        if (!watched.has(scene)) scene.sys.events.on(Phaser.Scenes.Events.SHUTDOWN, listener);
        watched.add(scene);
      }
    });
  }

  /** A graphics driver that resets takes the picture with it, and a sleeping stage would not draw it again. */
  private outliveLostContexts(fail: (cause: string) => void): void {
    const { canvas } = this.game;
    let giveUp: ReturnType<typeof setTimeout>;
    canvas.addEventListener('webglcontextlost', () => {
      giveUp = setTimeout(() => fail('The WebGL context was lost, and did not come back.'), RESTORE_PATIENCE_MS);
    });
    for (const restored of ['webglcontextrestored', 'contextrestored'])
      canvas.addEventListener(restored, () => {
        clearTimeout(giveUp);
        this.game.scale.refresh();
      });
  }
}
