// All that the stage reads of Phaser's private fields, and every method of Phaser's that it replaces. None of it is
// promised to last, so the version is exact, and tests/e2e/phaser-internals.test.ts tries each export on the real thing.
import * as Phaser from 'phaser';
import type { Box } from '../../sdk/rules/box.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;
type GameObject = Phaser.GameObjects.GameObject;

/** The fields that Phaser's types leave out. */
interface Hidden {
  readonly _crop: Box;
  readonly _follow: object | null;
  readonly rotation: number;
  readonly _active: readonly unknown[];
  readonly _pendingInsertion: readonly unknown[];
  readonly _queue: readonly unknown[];
}

const hidden = (object: object) => object as Hidden;

export const cropOf = (picture: GameObject): Box => hidden(picture)._crop;

export const rotationOf = (camera: Camera): number => hidden(camera).rotation;

export const isFollowing = (camera: Camera): boolean => Boolean(hidden(camera)._follow);

export const hasTimers = ({ time }: Phaser.Scene): boolean =>
  hidden(time)._active.length + hidden(time)._pendingInsertion.length > 0;

/** Whether a scene is to start, stop or move at the next step. */
export const hasSceneChanges = (game: Phaser.Game): boolean => hidden(game.scene)._queue.length > 0;

/** Runs one step of a sleeping loop, as if `delta` had passed since the last. */
export function stepBy({ loop }: Phaser.Game, now: number, delta: number): void {
  loop.lastTime = now - delta;
  loop.step(now);
}

/** Left alone, tweens read the wall clock, and would leap after a sleep or a pause. */
export function timeTweensBySteps(game: Phaser.Game): void {
  Phaser.Tweens.TweenManager.prototype.getDelta = () => game.loop.delta;
}

/** Calls the listener whenever a text is about to paint its own canvas again. */
export function onTextPainted(listener: (text: Phaser.GameObjects.Text) => void): void {
  const { prototype } = Phaser.GameObjects.Text;
  const { updateText } = prototype;
  prototype.updateText = function () {
    listener(this);
    return updateText.call(this);
  };
}

/** Calls the listener for each file that any scene's loader gives up on. */
export function onFileFailed(listener: (file: Phaser.Loader.File) => void): void {
  const { prototype } = Phaser.Loader.LoaderPlugin;
  const { nextFile } = prototype;
  prototype.nextFile = function (file, success, ...rest) {
    if (!success) listener(file);
    nextFile.call(this, file, success, ...rest);
  };
}

/** Leaves the images, sprites and texts that fail the test off the game's canvas. */
export function drawOnly(
  renderer: Phaser.Renderer.Canvas.CanvasRenderer,
  isWanted: (picture: GameObject) => boolean,
): void {
  const { batchSprite } = renderer;
  renderer.batchSprite = function (sprite, ...rest) {
    // A dynamic texture draws through the same method, on a canvas of its own.
    if (this.currentContext !== this.gameContext || isWanted(sprite)) batchSprite.call(this, sprite, ...rest);
  };
}

/** Makes Phaser take a mouse event's place as the scene's pixels, wherever the canvas lies and however it is scaled. */
export function takeMouseInScenePixels(game: Phaser.Game): void {
  game.scale.transformXY = (x, y, point) => Object.assign(point, { x, y });
}

/**
 * Puts off every `game.scene.add` and `game.scene.start`. The function that it returns runs `first`, and then carries
 * them out in order.
 */
export function holdBackScenes({ scene: manager }: Phaser.Game): (first: () => void) => void {
  const methods = ['add', 'start'] as const;
  const calls: (() => void)[] = [];
  for (const method of methods) {
    const holdBack = (...args: unknown[]) => calls.push(() => Reflect.apply(manager[method], manager, args));
    Object.assign(manager, { [method]: holdBack });
  }
  return (first) => {
    for (const method of methods) Reflect.deleteProperty(manager, method);
    first();
    for (const call of calls) call();
  };
}

/** Puts a node between all that Phaser plays and the speakers, after the volume that a game can set. */
export function routeSoundThrough(manager: Phaser.Sound.WebAudioSoundManager, node: AudioNode): void {
  manager.masterVolumeNode.disconnect();
  manager.masterVolumeNode.connect(node).connect(manager.context.destination);
}

/** Gives every scene a property that is made on first use. A game may take the name for itself. */
export function addToScenes(name: string, make: (scene: Phaser.Scene) => unknown): void {
  const keep = (scene: Phaser.Scene, value: unknown) => {
    Object.defineProperty(scene, name, { value, writable: true });
    return value;
  };
  Object.defineProperty(Phaser.Scene.prototype, name, {
    get() {
      return keep(this, make(this));
    },
    set(value) {
      keep(this, value);
    },
  });
}
