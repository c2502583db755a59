import { type Point, type Rotation, toMonitor } from '../../input/pointer.ts';

/** Where a place in the picture is on the page, and what lies there. */
export function placeOnPage(screen: HTMLElement, at: Point, rotation: Rotation) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  const { x, y } = toMonitor(at, rotation);
  const [clientX, clientY] = [left + x * (width - 1), top + y * (height - 1)];
  return { clientX, clientY, element: document.elementFromPoint(clientX, clientY) };
}
