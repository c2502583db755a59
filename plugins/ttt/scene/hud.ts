import type * as Phaser from 'phaser';
import { addLabel, centerOf, inset, type Label, SIZES } from 'upright/sdk';
import type { Session } from '../rules/session.ts';
import { adviceFor } from './advice.ts';
import { Card } from './card.ts';
import type { FloorPlan } from './floor-plan.ts';
import { Gauge } from './gauge.ts';
import { readingsOf } from './readings.ts';

/** A narrow panel breaks a title of ten letters or more once, as late as it can. Wrapping would cut long words. */
const onTwoLines = (title: string) => title.replace(/^(?=.{10})(.{1,8}) /, '$1\n');

/** The four panels: a card for each side, the advice and the gauges. */
export class Hud {
  private readonly cards: Card[];
  private readonly title: Label;
  private readonly detail: Label;
  private readonly gauges: Gauge[];

  constructor(
    scene: Phaser.Scene,
    private readonly plan: FloorPlan,
    private readonly session: Session,
    unit: number,
  ) {
    const { em, stacked } = plan;
    this.cards = (['x', 'o'] as const).map((mark) => new Card(scene, plan, session.match, mark, unit));

    const coach = inset(plan.coach, 1.5 * em);
    const wrap = coach.width;
    this.title = addLabel(scene, centerOf(coach), '', { size: SIZES.large * em, font: 'display', room: wrap });
    this.detail = addLabel(scene, centerOf(coach), '', { size: SIZES.small * em * (stacked ? 1 : 1.1), wrap });

    const panel = inset(plan.gauges, (stacked ? 2.5 : 1.2) * em, 1.2 * em);
    this.gauges = readingsOf(session).map((_, index, all) => {
      const height = panel.height / all.length;
      return new Gauge(scene, { ...panel, y: panel.y + index * height, height }, plan);
    });
  }

  refresh(): void {
    const { title, detail, color } = adviceFor(this.session);
    const [heading, body] = [
      this.title.show(this.plan.stacked ? title : onTwoLines(title), { color }),
      this.detail.show(detail),
    ];
    const middle = centerOf(this.plan.coach).y;
    const gap = this.plan.em * (this.plan.stacked ? 0.3 : 2);
    heading.setY(Math.round(middle - (body.height + gap) / 2));
    body.setY(Math.round(middle + (heading.height + gap) / 2));
    for (const card of this.cards) card.refresh();
    for (const [index, reading] of readingsOf(this.session).entries()) this.gauges[index]?.show(reading);
  }
}
