import type * as Phaser from 'phaser';
import {
  addLabel,
  type Box,
  COLORS,
  fitGrid,
  floatLabel,
  type Grid,
  inset,
  SIZES,
  showBanner,
  split,
  type View,
} from 'upright/sdk';
import { type Match, standing, winnerOf, winPoints } from '../rules/match.ts';
import { nameAt, playerAt, roundVerdict } from '../rules/outcome.ts';
import { addArena } from './art.ts';
import { Cycle } from './cycle.ts';
import { Hud } from './hud.ts';
import { text } from './text.ts';

/** In units. */
const MARGIN = 2.5;
const HUD = { height: 8, gap: 6 };

const colorAt = (seat: number) => COLORS[`p${playerAt(seat)}`];

export function zonesOf(view: View): { hud: Box; floor: Box } {
  const [hud, rest] = split(inset(view, MARGIN * view.unit), 'top', HUD.height * view.unit);
  return { hud, floor: split(rest, 'top', MARGIN * view.unit)[1] };
}

/** All that is on the screen, for one round at one size. It shows a match, and decides nothing. */
export class ArenaView {
  private readonly grid: Grid;
  private readonly seats: { cycle: Cycle; hud: Hud }[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly view: View,
    match: Match,
  ) {
    const { hud, floor } = zonesOf(view);
    this.grid = fitGrid(floor, match.round.columns, match.round.rows);
    addArena(scene, view, this.grid);
    const top = { ...hud, x: this.grid.x, width: this.grid.width };
    this.seats = match.tallies.map((tally, seat) => {
      const [box] = split(top, seat === 0 ? 'left' : 'right', (top.width - HUD.gap * view.unit) / 2);
      return {
        cycle: new Cycle(scene, this.grid, colorAt(seat)),
        hud: new Hud(scene, box, view.unit, text(nameAt(match, seat)), colorAt(seat), tally),
      };
    });
    this.show(match);
  }

  show(match: Match): void {
    for (const [seat, tally] of standing(match).entries()) {
      const rider = match.round.riders[seat];
      if (!rider) continue;
      this.seats[seat]?.cycle.show(rider);
      this.seats[seat]?.hud.show(tally, rider.fuel);
    }
  }

  /** Names the round and each rider, for `duration` milliseconds. */
  introduce(match: Match, duration: number): void {
    const { scene, grid, view } = this;
    showBanner(scene, text('round', { round: match.roundNumber }), { color: COLORS.accent, over: grid, duration });
    for (const [seat, { cycle }] of this.seats.entries()) {
      const outside = { x: cycle.image.x, y: cycle.image.y + (seat === 0 ? 2.4 : -2.4) * grid.cellHeight };
      const tag = addLabel(scene, outside, text(nameAt(match, seat)), { size: SIZES.body * view.unit, bold: true });
      scene.tweens.add({ targets: tag, alpha: 0, delay: duration });
    }
  }

  crash(match: Match): void {
    this.show(match);
    for (const [seat, { cycle }] of this.seats.entries()) {
      const style = { size: SIZES.large * this.view.unit, color: COLORS.marquee };
      if (seat === winnerOf(match.round)) floatLabel(this.scene, cycle.image, `+${winPoints(match.round)}`, style);
      else cycle.explode();
    }
  }

  announce(match: Match): void {
    const winner = winnerOf(match.round);
    const color = winner === undefined ? COLORS.accent : colorAt(winner);
    const wins = standing(match).map((tally) => tally.wins);
    showBanner(this.scene, text(roundVerdict(match)), { detail: wins.join(' – '), color, over: this.grid });
  }
}
