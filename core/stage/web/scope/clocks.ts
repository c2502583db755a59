import type { GameTime } from './game-time.ts';
import { wrapGetter } from './patch.ts';

/** Puts every clock that a script can read on game time. */
export function governClocks(time: GameTime): void {
  const realDate = Date.now;
  let frozenDate = realDate() - time.state.lost;
  time.onPause((paused) => {
    if (paused) frozenDate = realDate() - time.state.lost;
  });
  const dateNow = () => Math.floor(time.paused ? frozenDate : Math.max(frozenDate, realDate() - time.state.lost));

  Performance.prototype.now = () => time.now();
  Date.now = dateNow;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, parts, Made) => Reflect.construct(Real, parts.length > 0 ? parts : [dateNow()], Made),
    apply: (Real) => new Real(dateNow()).toString(),
  });
  Date.prototype.constructor = Date;
  wrapGetter(Performance.prototype, 'timeOrigin', () => time.origin);
  wrapGetter(Event.prototype, 'timeStamp', (real: number) => real - time.lag);
}
