import type { Point } from '../../input/pointer.ts';
import { type Box, isShown, sizeOf } from './picture.ts';

const BUTTONS =
  'button, a, input[type=button], input[type=submit], [role=button], [onclick], [id*=start i], [id*=play i], [class*=start i], [class*=btn i], [class*=button i]';
const STARTS = /\b(play|start|begin|continue|resume|go|ok)\b|^(play|start)(b|g|[A-Z_-])/i;
const RESTARTS = /\b(again|retry|restart|replay|new game)\b/i;
const LONGEST_LABEL = 30;
/** The middle of the picture, where a game puts what it wants pressed, as a share of each side. */
const MIDDLE = 0.6;

const centreOf = ({ left, top, right, bottom }: Box): Point => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

/**
 * Where a player who has not aimed means to click: on a button that starts the game, or else in the middle of the
 * picture. A button that starts it again counts only in the middle, since one at the side is there during play too.
 */
export function placeToClick(page: Document, shown: Box): Point {
  const middle = centreOf(shown);
  const { width, height } = sizeOf(shown);
  const offers = [...page.querySelectorAll<HTMLInputElement>(BUTTONS)].filter(isShown).flatMap((button) => {
    const at = centreOf(button.getBoundingClientRect());
    const words = String(button.value || button.textContent || button.ariaLabel || button.id).trim();
    if (words.length > LONGEST_LABEL || !button.contains(page.elementFromPoint(at.x, at.y))) return [];
    const isCentral =
      Math.abs(at.x - middle.x) < (width * MIDDLE) / 2 && Math.abs(at.y - middle.y) < (height * MIDDLE) / 2;
    if (RESTARTS.test(words)) return isCentral ? { at, rank: 1 } : [];
    if (STARTS.test(words)) return { at, rank: button.matches('button, input, a') ? 0 : 1 };
    return isCentral && button.matches('button, input') ? { at, rank: 2 } : [];
  });
  return offers.sort((a, b) => a.rank - b.rank)[0]?.at ?? middle;
}
