import { centerOf, contains } from 'upright/sdk/rules';
import { expect, test } from 'vitest';
import { BOARD_TILES, FULL_BOARD, pointOf, WIDE_BOARD } from '#plugins/tautology/rules/board.ts';
import { boxOf, planFloors, pointUnder, waypoint } from '#plugins/tautology/scene/floor-plan.ts';

const SCREENS = [
  [640, 480],
  [1280, 1024],
  [1280, 720],
  [1920, 1080],
  [3440, 1440],
  [3840, 2160],
  [1080, 1920],
  [480, 640],
];
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(SCREENS.flatMap((screen) => [1, 2].map((seats) => [...screen, seats])))(
  'at %ix%i for %i, everything fits, nothing overlaps and every tile can be hit',
  (width, height, seats) => {
    const unit = Math.min(width, height) / 100;
    const view = { x: 0, y: 0, width, height: height - 7 * unit };
    const shape = seats > 1 && width > height ? WIDE_BOARD : FULL_BOARD;
    const plans = planFloors(view, unit, shape, seats);
    const boxes = plans.flatMap(({ felt, plaques }) => [felt, ...plaques.values()]);
    for (const box of boxes) {
      expect(contains(view, box) && contains(view, { x: box.x + box.width, y: box.y + box.height })).toBe(true);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
    for (const plan of plans) {
      expect([...plan.plaques.keys()]).toEqual(expect.arrayContaining(['score', 'clock', 'level', 'pairs', 'help']));
      const lowestPath = waypoint(plan, { x: shape.columns, y: shape.rows });
      expect(plan.notice.y).toBeGreaterThan(lowestPath.y);
      expect(plan.notice.y + plan.notice.height).toBeLessThanOrEqual(view.height);
      expect(plans.filter(({ grid }) => overlap(grid, plan.notice))).toEqual([]);
      expect(plan.grid.cellHeight).toBeGreaterThanOrEqual(5 * unit);
      const points = Array.from({ length: BOARD_TILES }, (_, cell) => pointOf(shape, cell));
      expect(points.map((point) => pointUnder(plan, centerOf(boxOf(plan, point))))).toEqual(points);
      for (const outside of [
        { x: -1, y: -1 },
        { x: shape.columns, y: shape.rows },
      ]) {
        expect([plan.felt, plan.grid].map((box) => contains(box, waypoint(plan, outside)))).toEqual([true, false]);
      }
    }
  },
);
