import { axisOf, type Edge } from './signals.ts';
import type { Profile } from './wiring.ts';

/**
 * The axes of a device that have moved though nothing is bound to them. Each is either a stick that somebody has tried,
 * or an unconnected input that floats. One that moves while nobody touches the panel floats.
 */
export class StrayAxes {
  private readonly doubtful: Set<string>;
  private readonly floating = new Set<string>();

  constructor(
    private readonly profile: Profile,
    moved: Iterable<Edge>,
  ) {
    const bound = [...profile.targets.keys()].map(axisOf);
    const axes = [...moved].filter(({ device }) => device === profile.id).map(({ signal }) => axisOf(signal));
    this.doubtful = new Set(axes.filter((axis) => !bound.includes(axis)));
  }

  get any(): boolean {
    return this.doubtful.size > 0;
  }

  /** Give it the edges that come while nobody touches the panel. */
  movedAlone({ device, signal }: Edge): void {
    if (device === this.profile.id && this.isDoubtful(signal)) this.floating.add(axisOf(signal));
  }

  floats(signal: string): boolean {
    return this.floating.has(axisOf(signal));
  }

  /** It may yet float too slowly to have been caught. */
  isDoubtful(signal: string): boolean {
    return this.doubtful.has(axisOf(signal));
  }

  trust(signal: string): void {
    this.doubtful.delete(axisOf(signal));
  }
}
