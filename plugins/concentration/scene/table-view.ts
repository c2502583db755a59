import type * as Phaser from 'phaser';
import { type Box, burst, centerOf, contains, type Point, type View } from 'upright/sdk';
import type { Seat } from '../rules/game.ts';
import { winner } from '../rules/series.ts';
import type { Session } from '../rules/session.ts';
import { BoardView } from './board-view.ts';
import type { Button } from './button.ts';
import { Cards } from './cards.ts';
import { discardPaintings } from './drawing.ts';
import { Faces } from './faces.ts';
import { addFelt } from './felt.ts';
import type { Gallery } from './gallery.ts';
import { Jigsaw } from './jigsaw.ts';
import { arrange, type Zones } from './layout.ts';
import { TABLE } from './palette.ts';
import { showResult } from './result.ts';
import { SEAT_COLORS, StatusView } from './status-view.ts';
import type { ButtonName, Target } from './steering.ts';
import { text } from './text.ts';
import { WordTray } from './word-tray.ts';
import { verdict } from './wording.ts';

/** Everything on the screen, for one board at one size. */
export class TableView {
  readonly zones: Zones;
  readonly board: BoardView;
  private readonly status: StatusView;
  private readonly tray: WordTray | undefined;
  private buttons: Partial<Record<ButtonName, Button>> = {};

  constructor(
    private readonly scene: Phaser.Scene,
    view: View,
    private readonly session: Session,
    private readonly gallery: Gallery,
  ) {
    const { board } = session.game;
    discardPaintings(scene);
    addFelt(scene, view);
    this.zones = arrange(view, board);
    const { placement, unit } = this.zones;
    const faces = new Faces(board, gallery, unit);
    const skin =
      board.type === 'puzzles'
        ? new Jigsaw(scene, board, placement, faces, gallery)
        : new Cards(scene, board, placement.grid, faces, unit);
    this.board = new BoardView(scene, placement, skin, session.game);
    this.status = new StatusView(scene, this.zones, session);
    this.tray = board.type === 'hiddenWords' ? new WordTray(scene, this.zones.tray, unit) : undefined;
    if (this.tray) this.buttons = { confirm: this.tray.confirm };
  }

  show(now: number): void {
    const { game } = this.session;
    const lost = this.gallery.failed.length > 0 ? text('notice-lost-pictures') : undefined;
    this.board.show(game, centerOf(this.zones.plates[game.seat]));
    this.status.show(now, game.board.notice ? text(game.board.notice) : lost);
    this.tray?.show(game);
  }

  pointAt(target: Target | null, seat: Seat): void {
    const color = SEAT_COLORS[seat];
    this.board.pointAt(typeof target === 'number' ? target : null, color);
    for (const [name, button] of Object.entries(this.buttons)) button.highlight(name === target ? color : null);
  }

  targetAt(point: Point): Target | null {
    const button = Object.entries(this.buttonBoxes()).find(([, box]) => contains(box, point));
    if (button) return button[0] as ButtonName;
    const spot = this.zones.placement.grid.at(point);
    return spot && this.zones.placement.cellAt({ x: spot.column, y: spot.row });
  }

  buttonBoxes(): Partial<Record<ButtonName, Box>> {
    return Object.fromEntries(Object.entries(this.buttons).map(([name, { box }]) => [name, box]));
  }

  celebrate(): void {
    burst(this.scene, centerOf(this.zones.table), { count: 90, radius: 60 * this.zones.unit, duration: 1500 });
  }

  showResult(withButtons: boolean): void {
    const { game } = this.session;
    const seat = game.rules.seats === 2 ? winner(game) : null;
    const color = seat === null ? TABLE.gold : SEAT_COLORS[seat];
    this.tray?.confirm.highlight(null);
    const low = game.board.type === 'puzzles';
    if (low) this.board.keepWithin(this.zones.aboveResult);
    this.buttons = showResult(this.scene, this.zones, verdict(this.session), { color, low, withButtons });
  }
}
