import type * as Phaser from 'phaser';
import { addLabel, COLORS, centerOf, formatClock, type Label, type LabelStyle, SIZES } from 'upright/sdk';
import { GAME_TYPES, par } from '../rules/board.ts';
import { type PerSeat, remaining, type Seat, secondsLeft } from '../rules/game.ts';
import { winner } from '../rules/series.ts';
import type { Session } from '../rules/session.ts';
import { addWell } from './drawing.ts';
import type { Zones } from './layout.ts';
import { TABLE } from './palette.ts';
import { Plate, type PlateText } from './plate.ts';
import { text } from './text.ts';
import { prompt } from './wording.ts';

export const SEAT_COLORS: PerSeat<string> = [COLORS.p1, COLORS.p2];
/** Seconds. From here down, the timer changes colour and ticks. */
export const HURRY = 3;

/** The players' plates, the game's counters and the line under the board. */
export class StatusView {
  private readonly plates: PerSeat<Plate>;
  private readonly lines: Record<'game' | 'count' | 'caption' | 'message', Label>;

  constructor(
    scene: Phaser.Scene,
    zones: Zones,
    private readonly session: Session,
  ) {
    const { unit, plates, counter, message } = zones;
    const second = session.seats.length === 2 ? SEAT_COLORS[1] : TABLE.gold;
    this.plates = [new Plate(scene, plates[0], SEAT_COLORS[0], unit), new Plate(scene, plates[1], second, unit)];

    for (const box of [counter, message]) addWell(scene, box, 2 * unit);
    const { x, y } = centerOf(counter);
    const size = Math.max(SIZES.small * unit, Math.min(counter.height * 0.14, counter.width * 0.1));
    const line = (down: number, style: LabelStyle) =>
      addLabel(scene, { x, y: y + counter.height * down }, '', { ...style, room: counter.width - 3 * unit });
    const messageStyle = { size: SIZES.small * unit * 1.1, bold: true, room: message.width - 2 * unit };
    this.lines = {
      game: line(-0.33, { size }),
      count: line(0, { size: counter.height * 0.4, font: 'display', color: TABLE.gold }),
      caption: line(0.32, { size }),
      message: addLabel(scene, centerOf(message), '', messageStyle),
    };
  }

  /** `notice` takes the place of the prompt until the first pick. */
  show(now: number, notice: string | undefined): void {
    const { game, series, seats } = this.session;
    this.plates[0].show(this.playerText(0, now));
    this.plates[1].show(seats.length === 2 ? this.playerText(1, now) : this.parText());
    const left = remaining(game);
    const caption =
      game.board.type === 'hiddenWords' ? text('counter-words', { left }) : text('counter-matches', { left });
    const { lines } = this;
    lines.game.show(text('counter-game', { game: series.number }));
    lines.count.show(left > 0 ? String(left) : text('counter-over'));
    lines.caption.show(left > 0 ? caption : text(GAME_TYPES[game.board.type]));
    const fresh = game.turns === 0 && game.picked.length === 0;
    lines.message.show((fresh && notice) || prompt(this.session));
  }

  private playerText(seat: Seat, now: number): PlateText {
    const { game, series, seats } = this.session;
    const active = game.seat === seat && game.phase !== 'over';
    const seconds = game.phase === 'late' ? 0 : secondsLeft(game, now);
    return {
      name: seats[seat]?.name ?? '',
      badge: !active || game.phase === 'missed' ? '' : seconds === null ? text('plate-go') : formatClock(seconds),
      urgent: active && seconds !== null && seconds <= HURRY,
      figure: String(game.scores[seat]),
      notes: [text('plate-total', { points: series.totals[seat] }), text('plate-won', { games: series.wins[seat] })],
      active: active || (game.phase === 'over' && winner(game) === seat),
    };
  }

  private parText(): PlateText {
    const { turns, found, board } = this.session.game;
    const notes = [
      text('plate-par', { turns: par(board) }),
      text('plate-misses', { misses: turns - found.length }),
    ] as const;
    return { name: text('plate-turns'), badge: '', urgent: false, figure: String(turns), notes, active: false };
  }
}
