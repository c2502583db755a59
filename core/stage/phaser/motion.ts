import * as Phaser from 'phaser';
import { hasSceneChanges, hasTimers } from './internals.ts';

function isAnimating(child: Phaser.GameObjects.GameObject): boolean {
  if (child instanceof Phaser.GameObjects.Particles.ParticleEmitter)
    return child.emitting || child.getAliveParticleCount() > 0;
  return child instanceof Phaser.GameObjects.Sprite ? child.anims.isPlaying : true;
}

function cameraMoves({
  fadeEffect,
  flashEffect,
  shakeEffect,
  panEffect,
  zoomEffect,
  rotateToEffect,
}: Phaser.Cameras.Scene2D.Camera) {
  return [fadeEffect, flashEffect, shakeEffect, panEffect, zoomEffect, rotateToEffect].some(
    (effect) => effect.isRunning,
  );
}

function sceneMoves(scene: Phaser.Scene): boolean {
  const { status } = scene.sys.settings;
  if (status !== Phaser.Scenes.RUNNING) return status > Phaser.Scenes.INIT && status < Phaser.Scenes.RUNNING;
  return (
    scene.update !== Phaser.Scene.prototype.update ||
    Boolean(scene.physics ?? scene.matter) ||
    scene.tweens.tweens.some((tween) => !tween.isPaused()) ||
    hasTimers(scene) ||
    scene.load.isLoading() ||
    scene.cameras.cameras.some(cameraMoves) ||
    scene.sys.updateList.getActive().some(isAnimating)
  );
}

/** Whether the next frame could differ from this one without any input. */
export function isMoving(game: Phaser.Game): boolean {
  return hasSceneChanges(game) || game.scene.scenes.some(sceneMoves);
}
