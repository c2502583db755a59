import type { Point } from '../../input/pointer.ts';
import type { GamePage } from './bridge.ts';

type Action = Parameters<GamePage['point']>[0];

/** The pages that a game has open: its own, and any in frames within it. */
export class GamePages {
  private readonly open = new Set<GamePage>();

  get all(): GamePage[] {
    return [...this.open];
  }

  get outermost(): GamePage | undefined {
    return this.all.find((page) => page.window.frameElement?.ownerDocument === document);
  }

  add(page: GamePage): void {
    this.open.add(page);
    page.window.addEventListener('pagehide', () => this.open.delete(page));
  }

  /** The innermost page at a place in the outermost, and that place in its own pixels. */
  under(at: Point, page = this.outermost): { page: GamePage; at: Point } | undefined {
    const frame = page?.window.document.elementFromPoint(at.x, at.y);
    const inner = this.all.find((one) => frame && one.window.frameElement === frame);
    if (!inner || !frame) return page && { page, at };
    const { left, top, width, height } = frame.getBoundingClientRect();
    const { innerWidth, innerHeight } = inner.window;
    return this.under({ x: ((at.x - left) * innerWidth) / width, y: ((at.y - top) * innerHeight) / height }, inner);
  }

  point(action: Action): void {
    const found = this.under(action);
    found?.page.point({ ...action, ...found.at });
  }
}
