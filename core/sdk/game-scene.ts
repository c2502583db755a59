import * as Phaser from 'phaser';
import type { Cabinet } from './cabinet.ts';
import { type View, viewOf } from './view.ts';

/** A Phaser scene that knows the types of its cabinet and redraws itself for any screen. */
export abstract class GameScene<Options = unknown, Settings = unknown, Content = unknown> extends Phaser.Scene {
  declare readonly cabinet: Cabinet<Options, Settings, Content>;
  #collidersOfLayout: readonly Phaser.Physics.Arcade.Collider[] = [];

  /** Sets up the state of the game and its listeners. Called once. */
  protected abstract begin(): void;

  /** Builds the picture from the state. Called after `begin`, and on an emptied scene when the screen changes size. */
  protected abstract layout(view: View): void;

  /** What a test or a bug report may see of the game, as JSON. */
  inspect(): unknown {
    return null;
  }

  create(): void {
    this.begin();
    this.relayout();
    this.scale.on(Phaser.Scale.Events.RESIZE, this.relayout, this);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () =>
      this.scale.off(Phaser.Scale.Events.RESIZE, this.relayout, this),
    );
  }

  /** Empties the scene, with its tweens and the last layout's colliders, and calls `layout`. */
  protected relayout(): void {
    this.tweens.killAll();
    for (const child of [...this.children.list]) child.destroy();
    const world: Phaser.Physics.Arcade.World | undefined = this.physics?.world;
    for (const collider of this.#collidersOfLayout) if (collider.world === world) collider.destroy();
    if (!this.physics?.config.width) world?.setBounds(0, 0, this.scale.width, this.scale.height);
    const earlier = [...(world?.colliders.update() ?? [])];
    this.layout(viewOf(this));
    this.#collidersOfLayout = world?.colliders.update().filter((collider) => !earlier.includes(collider)) ?? [];
    this.cabinet.controls.screenChanged();
    this.cabinet.redraw();
  }
}
