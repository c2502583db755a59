import type * as Phaser from 'phaser';
import { addLabel, type Box, bake, centerOf, fill, inset, rounded, SIZES, stroke } from 'upright/sdk';
import { DEPTHS } from './depths.ts';
import { PALETTE } from './palette.ts';

/** One line in the middle of a strip. */
export function addNotice(
  scene: Phaser.Scene,
  strip: Box,
  unit: number,
  text: string,
  color: string,
): Phaser.GameObjects.Container {
  const style = { size: SIZES.small * unit, bold: true, color: PALETTE.ivory, room: strip.width - 2 * strip.height };
  const label = addLabel(scene, { x: 0, y: 0 }, text, style);
  const pill = bake(
    scene,
    `pill-${color}`,
    label.displayWidth + 2 * strip.height,
    strip.height,
    (pen, width, height) => {
      const rim = Math.ceil(unit * 0.25);
      const outline = rounded(inset({ x: 0, y: 0, width, height }, rim / 2), height / 2);
      fill(pen, outline, PALETTE.lacquerDeep);
      stroke(pen, outline, color, rim);
    },
  );
  const { x, y } = centerOf(strip);
  return scene.add.container(Math.round(x), y, [scene.add.image(0, 0, pill), label]).setDepth(DEPTHS.words);
}
