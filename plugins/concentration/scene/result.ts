import type * as Phaser from 'phaser';
import {
  type Box,
  centerOf,
  clipped,
  FONTS,
  fill,
  inset,
  type Pen,
  type Point,
  rounded,
  split,
  stroke,
  TIMINGS,
} from 'upright/sdk';
import { Button } from './button.ts';
import { addPainting, addWell, paint, paintSlab, star } from './drawing.ts';
import type { Zones } from './layout.ts';
import { paintText } from './lettering.ts';
import { DEPTH, TABLE } from './palette.ts';
import { text } from './text.ts';
import { MOST_STARS, type Verdict } from './wording.ts';

/** In units. The stars stand half out of the top of the card. */
const CARD = { width: 80, stars: 13, title: 15, detail: 8, buttons: 14 };
const STRIP = { buttons: 48, stars: 17 };

export type Ending = 'again' | 'finish';

function paintStars(pen: Pen, row: Box, earned: number): void {
  const { x, y } = centerOf(row);
  for (let index = 0; index < MOST_STARS; index++) {
    const offset = index - (MOST_STARS - 1) / 2;
    const radius = row.height * (offset === 0 ? 0.46 : 0.36);
    const outline = star({ x: x + offset * row.height, y }, 5, radius, radius / 2);
    stroke(pen, outline, TABLE.ink, row.height * 0.09);
    fill(pen, outline, index < earned ? TABLE.goldLight : TABLE.faint);
  }
}

function paintTitle(pen: Pen, title: string, { x, y }: Point, size: number, room: number): void {
  pen.font = `${size}px "${FONTS.display}", sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = TABLE.ink;
  pen.fillText(title, x, y, room);
}

function paintCard(pen: Pen, box: Box, { title, detail, stars }: Verdict, color: string, unit: number): void {
  const [starRow] = split(box, 'top', CARD.stars * unit);
  const [, slab] = split(inset(box, unit / 2, 0), 'top', starRow.height * 0.65);
  const top = paintSlab(pen, slab, 3 * unit, unit / 2);
  const [band, body] = split(top, 'top', CARD.title * unit);
  const outline = rounded(top, 3 * unit);
  clipped(pen, outline, () => fill(pen, rounded(band), color));
  stroke(pen, outline, TABLE.ink, unit * 0.6);
  paintStars(pen, starRow, stars);

  const baseline = { x: centerOf(band).x, y: band.y + band.height * 0.78 };
  paintTitle(pen, title, baseline, band.height * 0.52, band.width - 6 * unit);
  const [line] = split(inset(body, 3 * unit, unit), 'top', (CARD.detail - 1) * unit);
  paintText(pen, detail, line, { color: TABLE.ink, largest: 4.2 * unit, smallest: 3 * unit });
}

/** The same in a low strip, with the words to the left of the buttons. */
function paintStrip(
  pen: Pen,
  box: Box,
  { title, detail, stars }: Verdict,
  color: string,
  unit: number,
  buttons: number,
) {
  const top = paintSlab(pen, inset(box, unit / 2), 2.5 * unit, unit / 2);
  const [words] = split(top, 'left', top.width - buttons);
  const [band, foot] = split(words, 'top', words.height * 0.55);
  const outline = rounded(top, 2.5 * unit);
  clipped(pen, outline, () => fill(pen, rounded(band), color));
  stroke(pen, outline, TABLE.ink, unit * 0.6);
  const baseline = { x: centerOf(band).x, y: band.y + band.height * 0.78 };
  paintTitle(pen, title, baseline, band.height * 0.68, band.width - 4 * unit);
  const [starRow, line] = split(inset(foot, 1.5 * unit, 0.6 * unit), 'left', STRIP.stars * unit);
  paintStars(pen, starRow, stars);
  paintText(pen, detail, line, { color: TABLE.ink, largest: 3.6 * unit, smallest: 2.5 * unit });
}

interface ResultStyle {
  readonly color: string;
  /** A strip at the foot of the table, so that a finished puzzle stays in view. Otherwise the table is dimmed. */
  readonly low: boolean;
  readonly withButtons: boolean;
}

/** Lays down a card that says who won. Returns its buttons. */
export function showResult(
  scene: Phaser.Scene,
  { table, lowResult, unit }: Zones,
  verdict: Verdict,
  { color, low, withButtons }: ResultStyle,
): Partial<Record<Ending, Button>> {
  const height = (CARD.stars * 0.65 + CARD.title + CARD.detail + (withButtons ? CARD.buttons : 2)) * unit;
  const box = low
    ? inset(lowResult, -unit / 2)
    : inset(table, (table.width - CARD.width * unit) / 2, (table.height - height) / 2);
  if (!low) addWell(scene, table, 2 * unit).setDepth(DEPTH.veil);
  const whole = { ...box, x: 0, y: 0 };
  const texture = paint(scene, 'result', box, (pen) =>
    low
      ? paintStrip(pen, whole, verdict, color, unit, withButtons ? STRIP.buttons * unit : 0)
      : paintCard(pen, whole, verdict, color, unit),
  );
  const card = addPainting(scene, texture, box).setDepth(DEPTH.result);
  scene.tweens.add({ targets: card, scale: { from: 0.85, to: 1 }, duration: TIMINGS.move, ease: 'Back.Out' });
  if (!withButtons) return {};
  const [row] = low
    ? split(inset(box, 1.5 * unit, 2.4 * unit), 'right', (STRIP.buttons - 2) * unit)
    : split(inset(box, 3 * unit, 2.6 * unit), 'bottom', (CARD.buttons - 3) * unit);
  const [left, right] = split(row, 'left', row.width / 2);
  return {
    again: new Button(scene, inset(left, unit / 2, 0), text('button-again'), DEPTH.result),
    finish: new Button(scene, inset(right, unit / 2, 0), text('button-finish'), DEPTH.result),
  };
}
