import type { Size } from '../../input/pointer.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What a page shows, in its own CSS pixels. */
export interface Picture {
  readonly box: Box;
  /** The canvas or frame that the game is played on, unless it is made of elements. */
  readonly surface: { readonly element: Element; readonly box: Box } | null;
}

const MOST_ELEMENTS = 3000;
const WHOLE_THINGS = 'canvas, img, svg, video, iframe, button, input, select, textarea, progress';
/** To show a heading or a score beside it, the surface may shrink to this share of its largest size. */
const SMALLEST_SURFACE = 0.7;
/** A canvas is the game if it has this many pixels, or this share of all that the page shows. */
const SURFACE = { area: 200 * 150, share: 0.25 };

export const sizeOf = ({ left, top, right, bottom }: Box): Size => ({ width: right - left, height: bottom - top });
const areaOf = (box: Box) => sizeOf(box).width * sizeOf(box).height;
export const zoomFor = (box: Box, screen: Size): number =>
  Math.min(screen.width / sizeOf(box).width, screen.height / sizeOf(box).height);

export const around = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const isShown = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

export const isTransparent = (color: string): boolean => color === 'rgba(0, 0, 0, 0)';

const isPainted = (style: CSSStyleDeclaration) =>
  !isTransparent(style.backgroundColor) || style.backgroundImage !== 'none' || style.borderTopWidth !== '0px';

/** The boxes of all that can be seen. A backdrop as wide as the window is left out, and so is what a box clips. */
function boxesIn(view: Window, root: Element): Box[] {
  const boxes: Box[] = [];
  const range = view.document.createRange();
  const elements = [root];
  for (const element of elements) {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.opacity === '0') continue;
    const box = element.getBoundingClientRect();
    const isWhole = element.matches(WHOLE_THINGS);
    const isBackdrop = !isWhole && box.width > view.innerWidth * 0.95 && box.width < view.innerWidth * 1.02;
    const clips = element !== root && style.overflow !== 'visible' && !isBackdrop;
    const isVisible = style.visibility === 'visible';
    if (isVisible && (isWhole || clips || (element !== root && isPainted(style) && !isBackdrop))) boxes.push(box);
    if (isWhole || clips) continue;
    for (const child of element.childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE && elements.length < MOST_ELEMENTS) elements.push(child as Element);
      if (child.nodeType !== Node.TEXT_NODE || !isVisible || !child.nodeValue?.trim()) continue;
      range.selectNode(child);
      boxes.push(range.getBoundingClientRect());
    }
  }
  // Pages hide things by making them tiny or by putting them far to the left.
  return boxes.filter((box) => areaOf(box) > 4 && box.right > 0 && box.bottom > 0);
}

/** Finds the part of a page that is worth the screen, or null while it shows nothing. */
export function pictureOf(view: Window, screen: Size): Picture | null {
  const { documentElement, body } = view.document;
  const boxes = documentElement ? boxesIn(view, body ?? documentElement) : [];
  const [largest] = [...view.document.querySelectorAll('canvas, iframe')]
    .filter(isShown)
    .map((element) => ({ element, box: element.getBoundingClientRect() as Box }))
    .filter(({ box }) => areaOf(box) > 0 && box.right > 0 && box.bottom > 0)
    .sort((a, b) => areaOf(b.box) - areaOf(a.box));
  if (largest) boxes.push(largest.box);
  if (boxes.length === 0) return null;
  const all = boxes.reduce(around);
  if (!largest || areaOf(largest.box) < Math.min(SURFACE.area, areaOf(all) * SURFACE.share))
    return { box: all, surface: null };

  const leastZoom = zoomFor(largest.box, screen) * SMALLEST_SURFACE;
  const cost = (box: Box) => areaOf(around(largest.box, box));
  const box = boxes
    .sort((a, b) => cost(a) - cost(b))
    .reduce(
      (sofar, next) => (zoomFor(around(sofar, next), screen) >= leastZoom ? around(sofar, next) : sofar),
      largest.box,
    );
  return { box, surface: largest };
}
