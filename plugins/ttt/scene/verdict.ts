import type * as Phaser from 'phaser';
import { type Box, burst, centerOf, showBanner, split, viewOf } from 'upright/sdk';
import { coordinatesOf, type Line, SIZE } from '../rules/cube.ts';
import { Run } from '../rules/run.ts';
import type { Session } from '../rules/session.ts';
import { adviceFor } from './advice.ts';
import type { Projection } from './projection.ts';
import { text } from './text.ts';

const VERDICT_MS = 1300;
const CROWNING_MS = 2400;

/** The half of the cube that a line on one level is not in. Any other line is crossed between its middle pieces. */
function clearOf(cube: Box, line: Line | undefined): Box {
  const [level, ...others] = new Set(line?.map((cell) => coordinatesOf(cell).level));
  if (level === undefined || others.length > 0) return cube;
  return split(cube, level < SIZE / 2 ? 'bottom' : 'top', cube.height / 2)[0];
}

/** Says how a game ended, large enough for the room to read, and then uncovers the cube again. */
export function showVerdict(scene: Phaser.Scene, cube: Projection, session: Session): void {
  const { contest, match } = session;
  if (match.round.solution) return;
  const view = viewOf(scene);
  const { title, color } = adviceFor(session);
  if (contest instanceof Run && contest.complete) {
    showBanner(scene, title, { detail: text(contest.headline()), duration: CROWNING_MS });
    burst(scene, centerOf(view), { count: 160, radius: 70 * view.unit, duration: CROWNING_MS });
  } else {
    const over = clearOf(cube.bounds, match.ending?.how === 'line' ? match.ending.line : undefined);
    showBanner(scene, title, { color, over, duration: VERDICT_MS });
  }
}
