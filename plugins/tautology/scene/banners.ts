/** The big words at the end of a level, and at the end of a competitive game. */

import type * as Phaser from 'phaser';
import { type Box, burst, centerOf, cheapest, contains, inset, showBanner, split, viewOf } from 'upright/sdk';
import { occupied, pointOf } from '../rules/board.ts';
import type { Ending } from '../rules/game.ts';
import type { Seat } from '../rules/seat.ts';
import type { Session } from '../rules/session.ts';
import { boxOf, type FloorPlan } from './floor-plan.ts';
import { PALETTE } from './palette.ts';
import { text } from './text.ts';

export interface News {
  readonly title: string;
  readonly detail: string;
  readonly tone: 'good' | 'even' | 'bad';
}

const TONES = { good: PALETTE.path, even: PALETTE.ivory, bad: PALETTE.alarm };
const CONFETTI = [PALETTE.path, PALETTE.goldLight, PALETTE.alarm, PALETTE.ivory, PALETTE.ice];
/** A banner and a little air, in units. */
const BAND = 23;

export function endingNews({ setup: { rounds } }: Session, { game }: Seat, how: Ending): News {
  if (how === 'cleared') {
    const title = rounds ? text('first-to-clear') : text('level-clear', { level: game.level });
    return { title, detail: text('bonus', { points: game.end?.bonus ?? 0 }), tone: 'good' };
  }
  if (how === 'checkmate') {
    const detail = rounds ? text('checkmate-ends-round') : text('checkmate-ends-game');
    return { title: text('checkmate'), detail, tone: 'bad' };
  }
  const title = how === 'beaten' ? text('beaten') : text('out-of-time');
  return { title, detail: rounds ? text('no-bonus') : text('game-over'), tone: 'bad' };
}

export function verdictNews(session: Session, seat: Seat): News {
  const lead = session.leadOf(seat);
  const points = Math.abs(lead);
  if (lead === 0) return { title: text('draw'), detail: text('draw-detail'), tone: 'even' };
  if (lead < 0) return { title: text('runner-up'), detail: text('runner-up-detail', { points }), tone: 'bad' };
  const { pace, player } = seat.entrant;
  const title = pace ? text('computer-wins') : text('player-wins', { player });
  return { title, detail: text('winner-detail', { points }), tone: 'good' };
}

/** Lays a banner across a seat's felt. It stays until destroyed. */
export function announce(scene: Phaser.Scene, plan: FloorPlan, seat: Seat, { title, detail, tone }: News) {
  const { felt } = plan;
  for (const half of tone === 'good' ? split(felt, 'left', felt.width / 2) : []) {
    burst(scene, centerOf(half), { colors: CONFETTI, count: 50, radius: felt.height * 0.55, duration: 1600 });
  }
  const cloth = inset(felt, Math.ceil(felt.height / 200), 0);
  const over = seat.game.end?.how === 'checkmate' ? clearestBand(cloth, viewOf(scene).unit, plan, seat) : cloth;
  return showBanner(scene, title, { detail, color: TONES[tone], over });
}

/** The part that hides the fewest tiles, so that a checkmate can be seen to be one. */
function clearestBand(cloth: Box, unit: number, plan: FloorPlan, { board }: Seat): Box {
  const tiles = occupied(board).map((cell) => boxOf(plan, pointOf(board, cell)));
  const height = BAND * unit;
  const bands = [0.5, 0.25, 0.75, 0, 1].map((down) => ({
    ...cloth,
    y: cloth.y + (cloth.height - height) * down,
    height,
  }));
  const hides = (band: Box, tile: Box) => contains(inset(band, 0, -tile.height / 3), centerOf(tile));
  return cheapest(bands, (band) => tiles.filter((tile) => hides(band, tile)).length) ?? cloth;
}
