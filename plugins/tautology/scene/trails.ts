/** What is drawn between two tiles: the arrows of a match, an example, and the reason for a refusal. */

import * as Phaser from 'phaser';
import { addLabel, addRectangle, boxAround, type Point, SIZES, TIMINGS } from 'upright/sdk';
import { cornersOf, MOST_CORNERS, type Path } from '../rules/path.ts';
import type { Refusal } from '../rules/refusal.ts';
import { DEPTHS } from './depths.ts';
import { boxOf, type FloorPlan, waypoint } from './floor-plan.ts';
import { PALETTE } from './palette.ts';
import { text } from './text.ts';
import { addRing, arrowTexture, discTexture } from './textures.ts';

export const FLIGHT = 230;
/** In tile widths. */
const LINE = 0.1;
const ARROW = 0.52;
const ARROW_SPACING = 0.5;
const ARROWS = 6;

function addLine(scene: Phaser.Scene, plan: FloorPlan, path: Path, color: string): Phaser.GameObjects.Container {
  const points = path.map((point) => waypoint(plan, point));
  const half = Math.ceil((plan.grid.cellWidth * LINE) / 2);
  const legs = (reach: number, paint: string) =>
    points.slice(1).map((to, index) => addRectangle(scene, boxAround(points[index] ?? to, to, reach), paint));
  const casing = legs(half + Math.ceil(half / 3), PALETTE.ink);
  return scene.add.container(0, 0, [...casing, ...legs(half, color)]).setDepth(DEPTHS.path);
}

/** Sends a train of arrows along the path. */
export function shootArrows(scene: Phaser.Scene, plan: FloorPlan, path: Path, color: string): void {
  const { cellWidth } = plan.grid;
  const [start, ...rest] = path.map((point) => waypoint(plan, point));
  const track = new Phaser.Curves.Path(start?.x, start?.y);
  for (const { x, y } of rest) track.lineTo(x, y);
  const texture = arrowTexture(scene, cellWidth * ARROW);
  const arrows = Array.from({ length: ARROWS }, () => scene.add.image(0, 0, texture).setVisible(false));
  const trail = addLine(scene, plan, path, color).add(arrows);
  const spacing = (cellWidth * ARROW_SPACING) / track.getLength();

  scene.tweens.addCounter({
    from: 0,
    to: 1 + spacing * ARROWS,
    duration: FLIGHT + TIMINGS.quick,
    onUpdate: (tween) => {
      arrows.forEach((arrow, index) => {
        const along = (tween.getValue() ?? 0) - index * spacing;
        arrow.setVisible(along >= 0 && along < 1);
        if (arrow.visible) arrow.copyPosition(track.getPoint(along)).setRotation(track.getTangent(along).angle());
      });
    },
    onComplete: () => trail.destroy(),
  });
}

/** Rings a pair that can be taken, and draws its path. It stays until destroyed. */
export function markExample(scene: Phaser.Scene, plan: FloorPlan, path: Path): Phaser.GameObjects.Container {
  const ends = path.filter((_, index) => index === 0 || index === path.length - 1);
  const rings = ends.map((end) => addRing(scene, plan.grid, PALETTE.example).copyPosition(boxOf(plan, end)));
  return addLine(scene, plan, path, PALETTE.example).add(rings).setDepth(DEPTHS.example);
}

export function explain(refusal: Refusal): string {
  if (refusal.reason === 'different') return text('refused-different');
  if (refusal.reason === 'corners')
    return text('refused-corners', { corners: cornersOf(refusal.path), most: MOST_CORNERS });
  return text('refused-blocked', { tiles: refusal.obstacles.length });
}

/** Marks both tiles, and numbers the corners or crosses the tiles in the way. It stays until destroyed. */
export function markRefusal(
  scene: Phaser.Scene,
  plan: FloorPlan,
  unit: number,
  ends: readonly Point[],
  refusal: Refusal,
): Phaser.GameObjects.Container {
  const marks = addLine(scene, plan, refusal.reason === 'different' ? [] : refusal.path, PALETTE.alarm);
  const size = Math.max(plan.grid.cellWidth * 0.5, SIZES.small * unit * 1.3);
  const badge = (point: Point, sign: string, color: string) => {
    const at = waypoint(plan, point);
    marks.add(scene.add.image(at.x, at.y, discTexture(scene, size, color)));
    marks.add(addLabel(scene, at, sign, { size: size * 0.75, bold: true, color: PALETTE.ink }));
  };
  for (const end of ends) {
    marks.add(addRing(scene, plan.grid, PALETTE.alarm).copyPosition(boxOf(plan, end)));
  }
  if (refusal.reason === 'blocked') for (const point of refusal.obstacles) badge(point, '×', PALETTE.alarm);
  if (refusal.reason === 'corners') {
    refusal.path.slice(1, -1).forEach((corner, index) => {
      badge(corner, String(index + 1), index < MOST_CORNERS ? PALETTE.ivory : PALETTE.alarm);
    });
  }
  return marks;
}
