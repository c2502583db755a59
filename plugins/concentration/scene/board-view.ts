import type * as Phaser from 'phaser';
import { type Box, burst, centerOf, type Point, TIMINGS } from 'upright/sdk';
import type { Game } from '../rules/game.ts';
import { addPainting, settle } from './drawing.ts';
import type { Placement } from './layout.ts';
import { DEPTH, TABLE } from './palette.ts';
import type { Side, Skin } from './skin.ts';

/** Milliseconds. */
const FLIP = { closing: 45, opening: 150 };
const DEAL = { each: 200, spread: 260 };
const MATCH = { shown: 330, flight: 260 };
/** The share of an area's height that the board may take. */
const FILLED = 0.97;
const SHAKE = 45;
const SPARKS = [TABLE.gold, TABLE.paper, TABLE.backLight];

interface Tile {
  image: Phaser.GameObjects.Image;
  side: Side;
}

function sideOf(game: Game, cell: number): Side {
  if (!game.board.cards[cell]) return 'spare';
  if (game.owners[cell] !== null) return 'won';
  // Hidden Words lies face up, and picking a letter hides it.
  return game.picked.includes(cell) === (game.board.type === 'hiddenWords') ? 'back' : 'face';
}

/** The cards on the table, and the cursor over them. */
export class BoardView {
  private readonly tiles: Tile[];
  private readonly cursor: Phaser.GameObjects.Image;
  /** The side that a card shows while it is picked. The cursor lights any other. */
  private readonly picked: Side;
  private pointed: number | null = null;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly placement: Placement,
    private readonly skin: Skin,
    game: Game,
  ) {
    this.picked = game.board.type === 'hiddenWords' ? 'back' : 'face';
    this.tiles = game.board.cards.map((_, cell) => this.addTile(cell, sideOf(game, cell)));
    this.cursor = scene.add.image(0, 0, '__DEFAULT').setDepth(DEPTH.cursor);
  }

  deal(): void {
    for (const [cell, { image }] of this.tiles.entries()) {
      const delay = (cell / this.tiles.length) * DEAL.spread;
      this.scene.tweens.add({ targets: image.setScale(0.6), scale: 1, delay, duration: DEAL.each, ease: 'Back.Out' });
    }
  }

  /** Turns whatever has changed. Cards that were won fly to `pile`. */
  show(game: Game, pile: Point): void {
    for (const [cell, tile] of this.tiles.entries()) {
      const side = sideOf(game, cell);
      if (side === tile.side) continue;
      if (side === 'won') this.collect(cell, tile, pile);
      else this.flip(cell, tile, side);
    }
    if (game.phase === 'missed') for (const cell of game.picked) this.shake(cell, FLIP.closing + FLIP.opening);
  }

  /** Moves the whole board to the middle of an area, and shrinks it if it must. */
  keepWithin(area: Box): void {
    const { grid } = this.placement;
    const scale = Math.min(1, (area.height * FILLED) / grid.height);
    const [from, to] = [centerOf(grid), centerOf(area)];
    for (const { image } of this.tiles) {
      const [x, y] = [to.x + (image.x - from.x) * scale, to.y + (image.y - from.y) * scale];
      this.scene.tweens.add({ targets: image, x, y, scale, duration: TIMINGS.move, ease: 'Cubic.Out' });
    }
  }

  /** Takes up pictures that have arrived since the cards were painted. */
  repaint(): void {
    for (const [cell, { image, side }] of this.tiles.entries()) image.setTexture(this.texture(cell, side));
  }

  pointAt(cell: number | null, color: string): void {
    const changed = [this.pointed, cell].filter((each) => each !== null);
    this.pointed = cell;
    for (const each of changed) {
      const tile = this.tiles[each];
      if (tile && tile.side !== this.picked) tile.image.setTexture(this.texture(each, tile.side));
    }
    this.cursor.setVisible(cell !== null);
    if (cell === null) return;
    this.scene.tweens.killTweensOf(this.cursor);
    settle(this.cursor.setTexture(this.skin.cursor(cell, color)).setScale(1), this.placement.boxOf(cell));
  }

  /** Answers a press that can do nothing. */
  refuse(): void {
    this.scene.tweens.killTweensOf(this.cursor);
    this.scene.tweens.add({ targets: this.cursor.setScale(0.9), scale: 1, duration: FLIP.opening });
  }

  private texture(cell: number, side: Side): string {
    return this.skin.texture(cell, side, cell === this.pointed && side !== this.picked);
  }

  private addTile(cell: number, side: Side): Tile {
    const image = addPainting(this.scene, this.texture(cell, side), this.placement.boxOf(cell));
    return { image: image.setDepth(side === 'won' ? DEPTH.won : DEPTH.cards), side };
  }

  private flip(cell: number, tile: Tile, side: Side): void {
    const { image } = tile;
    tile.side = side;
    this.scene.tweens.killTweensOf(image);
    // It starts part-way round, so that the very first frame shows the press.
    image.setScale(0.7, 1.04).setAngle(0);
    this.scene.tweens.chain({
      targets: image,
      tweens: [
        {
          scaleX: 0,
          scaleY: 1.1,
          duration: FLIP.closing,
          onComplete: () => image.setTexture(this.texture(cell, side)),
        },
        { scaleX: 1, scaleY: 1, duration: FLIP.opening, ease: 'Back.Out' },
      ],
    });
  }

  private shake(cell: number, delay: number): void {
    const turns = [-4, 4, -2, 0].map((angle) => ({ angle, duration: SHAKE }));
    this.scene.tweens.chain({ targets: this.tiles[cell]?.image, delay, tweens: turns });
  }

  private collect(cell: number, tile: Tile, pile: Point): void {
    if (tile.side !== 'face') this.flip(cell, tile, 'face');
    const card = tile.image.setDepth(DEPTH.flying);
    Object.assign(tile, this.addTile(cell, 'won'));
    const box = this.placement.boxOf(cell);
    const sparkle = () =>
      burst(this.scene, centerOf(box), { count: 10, radius: box.height, colors: SPARKS, duration: 520 });
    this.scene.tweens.chain({
      targets: card,
      delay: FLIP.closing + FLIP.opening,
      tweens: [
        { scale: 1.14, duration: MATCH.shown, ease: 'Elastic.Out', onStart: sparkle },
        { ...pile, scale: 0.2, angle: -25, duration: MATCH.flight, ease: 'Cubic.In' },
      ],
      onComplete: () => card.destroy(),
    });
  }
}
