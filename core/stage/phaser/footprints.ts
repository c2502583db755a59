import * as Phaser from 'phaser';
import type { Box } from '../../sdk/rules/box.ts';
import { cropOf, isFollowing, onTextPainted, rotationOf } from './internals.ts';

const { Container, Image, Sprite, Text, Rectangle, Arc, Zone } = Phaser.GameObjects;
const { CanvasTexture, DynamicTexture } = Phaser.Textures;
type GameObject = Phaser.GameObjects.GameObject;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Leaf = InstanceType<typeof Image | typeof Sprite | typeof Text | typeof Rectangle | typeof Arc>;

/** Where an object is drawn, and everything that decides how. If neither has changed, nor have its pixels. */
export interface Footprint {
  readonly box: Box;
  readonly look: readonly unknown[];
}

/** Smoothing reaches a little past an edge. */
const BLEED = 2;

const textVersions = new WeakMap<object, number>();
onTextPainted((text) => textVersions.set(text, (textVersions.get(text) ?? 0) + 1));

const isLeaf = (object: GameObject): object is Leaf =>
  [Image, Sprite, Text, Rectangle, Arc].some((kind) => object instanceof kind);

function appearanceOf(leaf: Leaf): unknown[] {
  if (leaf instanceof Phaser.GameObjects.Shape) {
    const outline = leaf instanceof Arc ? [leaf.startAngle, leaf.endAngle, leaf.anticlockwise] : [leaf.radius];
    return [
      leaf.isFilled,
      leaf.fillColor,
      leaf.fillAlpha,
      leaf.isStroked,
      leaf.strokeColor,
      leaf.strokeAlpha,
      leaf.lineWidth,
      ...outline,
    ];
  }
  const { x, y, width, height } = cropOf(leaf);
  // A game can paint on these at any time without a trace, and NaN never equals itself.
  const painted =
    !(leaf instanceof Text) && (leaf.texture instanceof CanvasTexture || leaf.texture instanceof DynamicTexture);
  return [
    leaf.frame,
    painted && Number.NaN,
    textVersions.get(leaf),
    leaf.flipX,
    leaf.flipY,
    leaf.isCropped,
    x,
    y,
    width,
    height,
  ];
}

function footprintOf(leaf: Leaf, { a, b, c, d, e, f }: Matrix, alpha: number): Footprint {
  const isShape = leaf instanceof Phaser.GameObjects.Shape;
  const [width, height] =
    isShape || leaf instanceof Text ? [leaf.width, leaf.height] : [leaf.frame.realWidth, leaf.frame.realHeight];
  const stroke = isShape ? leaf.lineWidth : 0;
  const [middleX, middleY] = [width / 2 - leaf.displayOriginX, height / 2 - leaf.displayOriginY];
  const [halfWidth, halfHeight] = [Math.abs(width) / 2 + stroke, Math.abs(height) / 2 + stroke];
  const across = Math.abs(a) * halfWidth + Math.abs(c) * halfHeight + BLEED;
  const down = Math.abs(b) * halfWidth + Math.abs(d) * halfHeight + BLEED;
  const [x, y] = [Math.floor(a * middleX + c * middleY + e - across), Math.floor(b * middleX + d * middleY + f - down)];
  return {
    box: { x, y, width: Math.ceil(2 * across) + 1, height: Math.ceil(2 * down) + 1 },
    look: [a, b, c, d, e, f, alpha, leaf.blendMode, middleX, middleY, width, height, ...appearanceOf(leaf)],
  };
}

function collect(
  objects: readonly GameObject[],
  parent: Matrix | null,
  alpha: number,
  found: Map<object, Footprint>,
): boolean {
  return objects.every((object) => {
    const { visible, alpha: ownAlpha, mask } = object as Leaf;
    if (visible === false || ownAlpha === 0 || object instanceof Zone) return true;
    if (mask || object.cameraFilter !== 0 || !(object instanceof Container || isLeaf(object))) return false;
    const matrix = object.getLocalTransformMatrix();
    parent?.multiply(matrix, matrix);
    if (object instanceof Container) return collect(object.list, matrix, alpha * ownAlpha, found);
    found.set(object, footprintOf(object, matrix, alpha * ownAlpha));
    return true;
  });
}

function isPlain(camera: Phaser.Cameras.Scene2D.Camera, { width, height }: Phaser.Scale.ScaleManager): boolean {
  const { x, y, scrollX, scrollY, zoomX, zoomY, alpha, fadeEffect, flashEffect, shakeEffect } = camera;
  const moved = [
    x,
    y,
    scrollX,
    scrollY,
    rotationOf(camera),
    zoomX - 1,
    zoomY - 1,
    alpha - 1,
    camera.width - width,
    camera.height - height,
  ].some(Boolean);
  const inEffect = fadeEffect.isRunning || fadeEffect.isComplete || flashEffect.isRunning || shakeEffect.isRunning;
  return !moved && !inEffect && camera.visible && !camera.mask && !isFollowing(camera);
}

/** The footprint of everything that will be drawn, from back to front, or null when any of it cannot be told. */
export function footprintsOf(game: Phaser.Game): Map<object, Footprint> | null {
  const found = new Map<object, Footprint>();
  for (const { sys, cameras, children } of game.scene.scenes) {
    const { visible, status } = sys.settings;
    if (!visible || status < Phaser.Scenes.LOADING || status >= Phaser.Scenes.SLEEPING) continue;
    const { main } = cameras;
    if (cameras.cameras.length !== 1 || !isPlain(main, sys.scale)) return null;
    const { width, height, backgroundColor } = main;
    found.set(main, { box: { x: 0, y: 0, width, height }, look: [backgroundColor.color32, width, height] });
    children.depthSort();
    if (!collect(children.list, null, 1, found)) return null;
  }
  return found;
}
