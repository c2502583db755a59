import * as Phaser from 'phaser';
import { damageBetween, overlap } from './damage.ts';
import { type Footprint, footprintsOf } from './footprints.ts';
import { drawOnly } from './internals.ts';

/**
 * Without a GPU, a frame costs what its pixels cost, three times over: drawn, composed and shown. This clips each
 * Canvas frame to what has changed. A scene with anything that it cannot follow is drawn whole, as Phaser would.
 */
export function redrawOnlyChanges(game: Phaser.Game): void {
  const { renderer } = game;
  if (
    !(renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer) ||
    !game.config.clearBeforeRender ||
    game.config.roundPixels
  )
    return;
  const context = renderer.gameContext;
  let before: Map<object, Footprint> | null = null;
  let isTouched = (_object: object) => true;

  const forget = () => {
    before = null;
  };
  game.scale.on(Phaser.Scale.Events.RESIZE, forget);
  game.canvas.addEventListener('contextrestored', forget);

  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    const after = footprintsOf(game);
    const damage = before && after && damageBetween(before, after);
    before = after;
    isTouched = (object) => {
      const box = after?.get(object)?.box;
      return !damage || !box || damage.some((damaged) => overlap(damaged, box));
    };
    context.save();
    if (!damage) return;
    context.resetTransform();
    context.beginPath();
    for (const { x, y, width, height } of damage) context.rect(x, y, width, height);
    context.clip();
  });
  renderer.on(Phaser.Renderer.Events.POST_RENDER, () => context.restore());
  drawOnly(renderer, (picture) => isTouched(picture));
}
