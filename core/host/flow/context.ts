import { provided } from '../provided.ts';
import type { AttractReel } from './attract-reel.ts';
import type { Flow } from './flow.ts';
import type { OpeningHours } from './opening-hours.ts';

/** What the players' screens show. Only the kiosk has it, so no operator page uses it. */
export interface Kiosk {
  readonly flow: Flow;
  readonly reel: AttractReel;
  readonly hours: OpeningHours;
}

export const [KioskProvider, useKiosk] = provided<Kiosk>();
