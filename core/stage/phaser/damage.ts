import type { Box } from '../../sdk/rules/box.ts';
import type { Footprint } from './footprints.ts';

/** With more separate boxes than this, one around them all is cheaper. */
const MOST_BOXES = 12;

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

function joined(boxes: readonly Box[], box: Box): Box[] {
  const touching = boxes.filter((other) => overlap(other, box));
  if (touching.length > 0)
    return joined(
      boxes.filter((other) => !touching.includes(other)),
      touching.reduce(around, box),
    );
  return boxes.length < MOST_BOXES ? [...boxes, box] : [boxes.reduce(around, box)];
}

/** Boxes, apart from one another, that hold every pixel that can differ between two frames. */
export function damageBetween(before: ReadonlyMap<object, Footprint>, after: ReadonlyMap<object, Footprint>): Box[] {
  const changed: Box[] = [];
  const earlierOrder: object[] = [];
  for (const [object, { box }] of before) {
    if (after.has(object)) earlierOrder.push(object);
    else changed.push(box);
  }
  const rank = new Map(earlierOrder.map((object, index) => [object, index]));
  let highest = -1;
  for (const [object, { box, look }] of after) {
    const old = before.get(object);
    const place = rank.get(object) ?? highest;
    // Of any two objects that have swapped places, the one now in front is counted.
    const cameForward = place < highest;
    highest = Math.max(highest, place);
    if (!old) changed.push(box);
    else if (cameForward || look.some((value, index) => value !== old.look[index])) changed.push(box, old.box);
  }
  return changed.reduce<Box[]>(joined, []);
}
