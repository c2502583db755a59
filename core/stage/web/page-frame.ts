import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Point, Size } from '../../input/pointer.ts';
import { around, type Box, isTransparent, type Picture, pictureOf, sizeOf, zoomFor } from './picture.ts';

/** A page is measured again at most this often, and only after it has changed. */
const MEASURE_EVERY_MS = 500;
/** A page that is still too large after its window has grown this often is one that grows with its window. */
const MOST_GROWTHS = 2;
const LARGEST_WINDOW = 4096;
/** An overflow of this share is a margin or a line's descent, and is cut off. */
const SLACK = 0.03;
/** Air around text, as a share of the picture's shorter side. */
const PADDING = 0.02;
/** A canvas whose pixels are blown up this much is taken for pixel art. */
const PIXEL_ART_ZOOM = 1.9;

const screenSize = (): Size => ({ width: innerWidth, height: innerHeight });
const boxOf = ({ width, height }: Size): Box => ({ left: 0, top: 0, right: width, bottom: height });
const EDGES = ['left', 'top', 'right', 'bottom'] as const;
const isSame = (a?: Box, b?: Box) => EDGES.every((edge) => Math.abs((a?.[edge] ?? 0) - (b?.[edge] ?? 0)) < 1);
const rootStyles = ({ document: page }: Window) =>
  [page.documentElement, page.body].flatMap((element) => (element ? getComputedStyle(element) : []));
const hidesOverflow = (view: Window) => rootStyles(view).some(({ overflow }) => /hidden|clip/.test(overflow));
const pixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

/**
 * The frame that a game's page is in. The page is laid out as in a browser's window, and then the frame is moved
 * and scaled so that the picture fills the screen. The page cannot tell, so its own sums about places stay right.
 */
export class PageFrame {
  readonly element = document.createElement('iframe');
  private readonly clip = document.createElement('div');
  private readonly changes = new MutationObserver(() => this.measureSoon());
  private windowSize = screenSize();
  private growths = 0;
  /** The page has been measured since it loaded. */
  private hasSettled = false;
  private picture: Picture | null = null;
  private placed = { left: 0, top: 0, zoom: 1, box: boxOf(screenSize()) };
  private smoothing?: CSSStyleSheet;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly manifest: Pick<Manifest, 'screen' | 'pixelArt'>) {
    this.clip.className = 'picture';
    this.element.setAttribute('scrolling', 'no');
    this.element.allow = 'autoplay';
    this.clip.append(this.element);
    addEventListener('resize', () => this.startAfresh());
  }

  /** The part of the page that is on the screen. */
  get shown(): Box {
    return this.placed.box;
  }

  open(url: string): void {
    this.element.src = url;
    this.startAfresh();
    document.body.prepend(this.clip);
  }

  close(): void {
    this.clip.remove();
  }

  /** A new document has come into the frame. */
  follow(view: Window): void {
    this.smoothing = new (view as Window & typeof globalThis).CSSStyleSheet();
    // A style sheet, an image or a font moves things without a change to the document.
    view.addEventListener('DOMContentLoaded', () => this.measure());
    view.addEventListener('load', () => this.measure());
    for (const type of ['load', 'transitionend', 'animationend'])
      view.document.addEventListener(type, () => this.measureSoon(), true);
    this.picture = null;
    this.growths = 0;
  }

  /** From shares of the screen to the page's own pixels. */
  inPage({ x, y }: Point): Point {
    const { left, top, zoom } = this.placed;
    return { x: (x * innerWidth - left) / zoom, y: (y * innerHeight - top) / zoom };
  }

  private get view(): Window | null {
    return this.element.contentDocument?.defaultView ?? null;
  }

  private startAfresh(): void {
    this.growths = 0;
    this.resize(this.manifest.screen ?? screenSize());
    this.place(boxOf(this.windowSize));
  }

  private resize(size: Size): void {
    this.windowSize = size;
    this.picture = null;
    Object.assign(this.element.style, pixels({ ...size }));
    this.measureSoon();
  }

  private measureSoon(): void {
    this.changes.disconnect();
    this.timer ??= setTimeout(() => this.measure(), MEASURE_EVERY_MS);
  }

  private measure(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { view } = this;
    if (!view) return;
    const found = pictureOf(view, screenSize());
    const { picture: last } = this;
    const stays = found && last && isSame(found.surface?.box, last.surface?.box);
    // In a page that hides its overflow, what crosses the edge later is a sprite on its way in or out.
    const mayGrow = !this.manifest.screen && !(stays && this.hasSettled && hidesOverflow(view));
    this.hasSettled = view.document.readyState === 'complete';
    if (found && mayGrow && this.growFor(found)) return this.measure();
    // Things that move or blink must not make the picture breathe, so it only grows while its surface stays put.
    this.picture = stays ? { ...found, box: around(found.box, last.box) } : (found ?? last);
    this.place(this.boxToShow());
    this.dress(view);
    this.changes.observe(view.document, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  /** Gives a page that overflows a larger window. Returns true if the window has changed. */
  private growFor({ box }: Picture): boolean {
    const { width, height } = this.windowSize;
    // What is centred overflows on both sides.
    const needs = (from: number, to: number, now: number) => Math.max(now, to - Math.min(0, from), now - 2 * from);
    const needed = { width: needs(box.left, box.right, width), height: needs(box.top, box.bottom, height) };
    const fits = needed.width <= width * (1 + SLACK) && needed.height <= height * (1 + SLACK);
    if (fits || this.growths > MOST_GROWTHS || Math.max(needed.width, needed.height) > LARGEST_WINDOW) return false;
    const givesUp = this.growths++ === MOST_GROWTHS;
    this.resize(givesUp ? screenSize() : { width: Math.ceil(needed.width), height: Math.ceil(needed.height) });
    return true;
  }

  private boxToShow(): Box {
    const whole = boxOf(this.windowSize);
    if (!this.picture || this.manifest.screen) return whole;
    const { box, surface } = this.picture;
    const { width, height } = sizeOf(box);
    const air = isSame(box, surface?.box) ? 0 : Math.min(width, height) * PADDING;
    const shown = {
      left: Math.max(0, box.left - air),
      top: Math.max(0, box.top - air),
      right: Math.min(whole.right, box.right + air),
      bottom: Math.min(whole.bottom, box.bottom + air),
    };
    return shown.left < shown.right && shown.top < shown.bottom ? shown : whole;
  }

  private place(box: Box): void {
    const zoom = zoomFor(box, screenSize());
    const [width, height] = [sizeOf(box).width * zoom, sizeOf(box).height * zoom];
    const [left, top] = [Math.round((innerWidth - width) / 2), Math.round((innerHeight - height) / 2)];
    Object.assign(this.clip.style, pixels({ left, top, width, height }));
    this.element.style.transform = `scale(${zoom}) translate(${-box.left}px, ${-box.top}px)`;
    this.placed = { left: left - box.left * zoom, top: top - box.top * zoom, zoom, box };
  }

  /** A lone canvas stands on black. Anything more stands on the page's own colour. */
  private dress(view: Window): void {
    const { document: page } = view;
    const { box, surface } = this.picture ?? {};
    const color = rootStyles(view)
      .map(({ backgroundColor }) => backgroundColor)
      .find((one) => !isTransparent(one));
    const isLone = !box || this.manifest.screen || isSame(box, surface?.box);
    document.body.style.background = isLone ? '' : (color ?? 'white');

    const { smoothing } = this;
    const drawn = Number(surface?.element.getAttribute('width') ?? Number.NaN);
    const zoom = surface ? (sizeOf(surface.box).width * this.placed.zoom * devicePixelRatio) / drawn : 0;
    const isSharp = this.manifest.pixelArt ?? zoom >= PIXEL_ART_ZOOM;
    if (!smoothing || isSharp === page.adoptedStyleSheets.includes(smoothing)) return;
    // It is inherited and has no weight, so any rule of the page's own wins.
    smoothing.replaceSync(':where(:root) { image-rendering: pixelated }');
    const others = page.adoptedStyleSheets.filter((sheet) => sheet !== smoothing);
    page.adoptedStyleSheets = isSharp ? [...others, smoothing] : others;
  }
}
