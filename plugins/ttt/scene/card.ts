import type * as Phaser from 'phaser';
import {
  addLabel,
  bake,
  centerOf,
  downward,
  faded,
  fill,
  inset,
  type Label,
  rounded,
  SIZES,
  stroke,
} from 'upright/sdk';
import { isComputer } from '../rules/contest.ts';
import { type Mark, other } from '../rules/cube.ts';
import type { Match } from '../rules/match.ts';
import { nameOf } from '../rules/series.ts';
import type { FloorPlan } from './floor-plan.ts';
import { PALETTE } from './palette.ts';
import { addPicture } from './pictures.ts';
import { colorOf, pieceOf } from './sides.ts';
import { text } from './text.ts';

function placesIn({ cards, stacked, em }: FloorPlan, mark: Mark) {
  const box = cards[mark];
  const { x, y } = centerOf(box);
  if (!stacked) {
    const down = (share: number) => ({ x, y: box.y + box.height * share });
    const face = { ...down(0.33), size: box.height * 0.44 };
    return { face, name: down(0.71), state: down(0.87), room: box.width - 3 * em };
  }
  const words = x + box.height * 0.45;
  return {
    face: { x: box.x + box.height * 0.58, y, size: box.height * 0.68 },
    name: { x: words, y: y - 2.6 * em },
    state: { x: words, y: y + 3 * em },
    room: box.width - box.height - 3 * em,
  };
}

/** One side's portrait and name. It is lit on that side's turn, and when it has won. */
export class Card {
  private readonly light: Phaser.GameObjects.Image;
  private readonly state: Label;

  constructor(
    scene: Phaser.Scene,
    plan: FloorPlan,
    private readonly match: Match,
    private readonly mark: Mark,
    unit: number,
  ) {
    const { round } = match;
    const [box, seat, color] = [plan.cards[mark], round.seats[mark], colorOf(round, mark)];
    const light = bake(scene, `card${color}`, box.width, box.height, (pen, width, height) => {
      const whole = { x: 0, y: 0, width, height };
      const panel = rounded(inset(whole, unit * 0.25), unit * 1.8);
      fill(pen, panel, downward(pen, whole, faded(color, 0.04), faded(color, 0.3)));
      stroke(pen, panel, color, unit * 0.5);
    });
    this.light = scene.add.image(Math.round(box.x), Math.round(box.y), light).setOrigin(0);

    const { face, name, state, room } = placesIn(plan, mark);
    const hasFace = isComputer(seat) && !(round.solution && mark === 'x');
    if (hasFace) addPicture(scene, seat, face);
    const badge = { x: face.x + face.size * 0.45, y: face.y + face.size * 0.36, size: face.size * 0.34 };
    addPicture(scene, pieceOf(round, mark), hasFace ? badge : { ...face, size: face.size * 0.85 });
    const title = isComputer(seat) && !hasFace ? text('side-blue') : text(nameOf(seat, round.seats[other(mark)]));
    addLabel(scene, name, title, { size: SIZES.large * plan.em, font: 'display', color, room });
    this.state = addLabel(scene, state, '', { size: SIZES.body * plan.em, color: PALETTE.white, room });
  }

  refresh(): void {
    const { ending, game, thinking } = this.match;
    const lit = this.mark === (ending ? ending.winner : game.turn);
    this.light.setVisible(lit);
    if (lit) this.state.show(ending ? text('state-winner') : thinking ? text('state-thinking') : text('state-to-move'));
    else this.state.show(ending ? '' : text('state-waiting'), { color: PALETTE.muted });
  }
}
