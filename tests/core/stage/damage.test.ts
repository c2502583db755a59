import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damageBetween } from '#core/stage/phaser/damage.ts';

const SIDE = 24;
const coordinate = fc.integer({ min: 0, max: SIDE - 1 });
const length = fc.integer({ min: 1, max: 6 });
const footprint = fc
  .record({ x: coordinate, y: coordinate, width: length, height: length })
  .map((box) => ({ box, look: Object.values(box) }));
const inside = ({ x, y, width, height }, px, py) => px >= x && py >= y && px < x + width && py < y + height;
const stackAt = (frame, x, y) =>
  [...frame]
    .filter(([, { box }]) => inside(box, x, y))
    .map(([{ id }, { look }]) => `${id}:${look}`)
    .join();

const frames = fc.array(footprint, { maxLength: 20 }).chain((footprints) => {
  const objects = footprints.map((print, id) => [{ id }, print]);
  return fc.tuple(
    fc.subarray(objects),
    fc.shuffledSubarray(objects),
    fc.array(fc.option(footprint, { freq: 2 }), { maxLength: 4 }),
  );
});

test('every pixel whose stack of objects differs is damaged, and lies in only one box', () => {
  fc.assert(
    fc.property(frames, ([earlier, later, moves]) => {
      const [before, after] = [
        new Map(earlier),
        new Map(later.map(([object, print], index) => [object, moves[index] ?? print])),
      ];
      const damage = damageBetween(before, after);
      const wrong = [];
      for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
        const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
        const boxes = damage.filter((box) => inside(box, x, y)).length;
        if (boxes > 1 || (boxes === 0 && stackAt(before, x, y) !== stackAt(after, x, y))) wrong.push([x, y]);
      }
      expect(wrong).toEqual([]);
      expect(damageBetween(after, after)).toEqual([]);
    }),
  );
});
