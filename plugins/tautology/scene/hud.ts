import type * as Phaser from 'phaser';
import {
  addLabel,
  addRectangle,
  type Box,
  centerOf,
  fillOf,
  fitGrid,
  formatClock,
  formatScore,
  inset,
  SIZES,
  split,
} from 'upright/sdk';
import { pairsLeft } from '../rules/board.ts';
import { isTimed, SECOND, shareLeft, timeLeft } from '../rules/clock.ts';
import { LONGEST_CHAIN } from '../rules/game.ts';
import type { Seat } from '../rules/seat.ts';
import type { Session } from '../rules/session.ts';
import { SPECIAL_GROUP_SIZE, TILE_SETS } from '../rules/tiles.ts';
import type { FloorPlan, Gauge } from './floor-plan.ts';
import { PALETTE } from './palette.ts';
import { TILE } from './sheet.ts';
import { text } from './text.ts';
import { addTile, discTexture, SERIF } from './textures.ts';

export const LOW_TIME = 20 * SECOND;
/** A digit's width, in ems. */
const DIGIT = 0.62;
const LARGEST_VALUE = 10;

/** What is written on one player's plaques. */
export class Hud {
  private readonly gauges: (() => void)[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly session: Session,
    private readonly seat: Seat,
    plan: FloorPlan,
    private readonly unit: number,
    color: string,
  ) {
    const { rounds } = session.setup;
    const { pace, player } = seat.entrant;
    const name = pace ? text('plaque-computer') : text('plaque-player', { player });
    const stage = rounds ? text('plaque-round') : text('plaque-level');
    const level = () => [session.stageOf(seat), rounds ?? []].flat().join('/');
    const builders: Record<Gauge, (box: Box) => () => void> = {
      score: (box) => this.number(box, name, 5, () => formatScore(seat.game.score), color),
      level: (box) => this.number(box, stage, rounds ? 2 * String(rounds).length + 1 : 2, level),
      pairs: (box) => this.number(box, text('plaque-pairs'), 2, () => String(pairsLeft(seat.board))),
      help: (box) => this.number(box, text('plaque-help'), 2, () => String(seat.game.helps), PALETTE.goldLight),
      clock: (box) => this.clock(box),
      chain: (box) => this.chain(box),
      specials: (box) => this.specials(box),
    };
    this.gauges = [...plan.plaques].map(([gauge, box]) => builders[gauge](box));
    this.refresh();
  }

  refresh(): void {
    for (const refresh of this.gauges) refresh();
  }

  /** A caption with room under it, the two centred on the plaque. */
  private captioned(box: Box, title: string, digits: number, color: string = PALETTE.gold) {
    const captionSize = Math.min(Math.max(box.height * 0.2, SIZES.small * this.unit), SIZES.body * this.unit);
    const size = Math.min(
      (box.height * 0.9 - captionSize) * 0.74,
      (box.width * 0.88) / (digits * DIGIT),
      LARGEST_VALUE * this.unit,
    );
    const [head, body] = split(
      inset(box, 0, (box.height - (captionSize + size) * 1.15) / 2),
      'top',
      captionSize * 1.15,
    );
    const caption = addLabel(this.scene, centerOf(head), title, { size: captionSize, color, bold: true });
    const style = { size, font: SERIF, color: PALETTE.ivory, room: box.width * 0.94 };
    const addValue = () => addLabel(this.scene, centerOf(body), '', style);
    return { caption, body, addValue };
  }

  private number(box: Box, title: string, digits: number, read: () => string, color?: string): () => void {
    const value = this.captioned(box, title, digits, color).addValue();
    return () => value.show(read());
  }

  private clock(box: Box): () => void {
    const [foot, face] = split(box, 'bottom', Math.round(box.height * 0.2));
    const { caption, addValue } = this.captioned({ ...face, y: face.y + foot.height * 0.3 }, text('plaque-time'), 4);
    const value = addValue();
    const groove = inset(foot, Math.round(box.width * 0.1), Math.round(foot.height * 0.2));
    const track = { ...groove, height: Math.max(3, Math.round(foot.height * 0.28)) };
    addRectangle(this.scene, inset(track, -1), '#000000');
    const bar = addRectangle(this.scene, track, PALETTE.path);
    return () => {
      const { countdown, end } = this.seat.game;
      const now = end?.at ?? this.session.timers.now();
      const left = timeLeft(countdown, now);
      const stopped = isTimed(countdown) && !end && now < countdown.stoppedUntil;
      const alert = stopped ? PALETTE.ice : left <= LOW_TIME ? PALETTE.alarm : undefined;
      caption.show(stopped ? text('plaque-stopped') : text('plaque-time'), { color: alert });
      value.show(isTimed(countdown) ? formatClock(left / SECOND) : text('plaque-no-clock'), { color: alert });
      bar.setFillStyle(...fillOf(alert ?? PALETTE.path));
      bar.setScale(shareLeft(countdown, now), 1);
    };
  }

  private chain(box: Box): () => void {
    const { body } = this.captioned(box, text('plaque-chain'), LONGEST_CHAIN);
    const row = fitGrid(inset(body, body.width * 0.12, 0), LONGEST_CHAIN, 1);
    const [dark, lit] = [PALETTE.lacquerDeep, PALETTE.path].map((color) =>
      discTexture(this.scene, row.cellWidth * 0.8, color, PALETTE.goldDeep),
    ) as [string, string];
    const lamps = Array.from({ length: LONGEST_CHAIN }, (_, index) =>
      this.scene.add.image(0, 0, dark).copyPosition(centerOf(row.cell(index, 0))),
    );
    return () => {
      const { chain, chainEndsAt } = this.seat.game;
      const length = this.session.timers.now() <= chainEndsAt ? chain : 0;
      for (const [index, lamp] of lamps.entries()) lamp.setTexture(index < length ? lit : dark);
    };
  }

  /** A key to the two special groups. It never changes. */
  private specials(box: Box): () => void {
    const { tileSet } = this.seat.entrant;
    const size = SIZES.small * this.unit;
    const [foot, body] = split(inset(box, box.width * 0.07, box.height * 0.05), 'bottom', size * 3.2);
    addLabel(this.scene, centerOf(foot), text('plaque-specials'), {
      size: size * 0.9,
      color: PALETTE.ivory,
    });
    split(body, 'top', body.height / 2).forEach((half, group) => {
      const [head, rest] = split(half, 'top', size * 1.7);
      const title = text(TILE_SETS[tileSet][group] ?? '');
      addLabel(this.scene, centerOf(head), title, { size, color: PALETTE.gold, bold: true });
      const row = fitGrid(rest, SPECIAL_GROUP_SIZE, 1, TILE.width / TILE.height);
      for (let index = 0; index < SPECIAL_GROUP_SIZE; index++) {
        addTile(this.scene, tileSet, group * SPECIAL_GROUP_SIZE + index, row).copyPosition(row.cell(index, 0));
      }
    });
    return () => {};
  }
}
