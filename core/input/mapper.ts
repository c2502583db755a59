import { createNanoEvents } from 'nanoevents';
import { type ControlEvent, type Direction, isDirection, type SwitchEvent } from './controls.ts';
import type { Schedule } from './schedule.ts';
import { type Edge, switchKey } from './signals.ts';
import { isSwitch, type PlayerTarget, partsOf, type Target, targetOf } from './targets.ts';
import type { Wiring } from './wiring.ts';

const OPPOSITES: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };

interface MapperEvents {
  control(event: ControlEvent): void;
  switch(event: SwitchEvent): void;
}

/** Turns edges into controls. Every press is followed by exactly one release. */
export class Mapper {
  readonly events = createNanoEvents<MapperEvents>();
  /** Each closed switch keeps the targets it had when it closed, so that remapping leaves nothing stuck. */
  private readonly closed = new Map<string, { edge: Edge; targets: readonly Target[] }>();
  private readonly pressed = new Set<Target>();
  private readonly muted = new Set<Target>();
  private readonly repeats = new Map<Target, () => void>();

  constructor(
    private readonly wiring: () => Wiring,
    private readonly schedule: Schedule,
  ) {}

  get held(): Target[] {
    return [...new Set([...this.closed.values()].flatMap(({ targets }) => targets))];
  }

  accept(edge: Edge): void {
    const key = switchKey(edge);
    const targets = this.closed.get(key)?.targets ?? this.wiring().targets(edge.device, edge.signal);
    if (edge.down) this.closed.set(key, { edge, targets });
    else this.closed.delete(key);
    for (const target of targets) {
      const opposite = oppositeOf(target);
      this.settle(target, edge.time);
      if (opposite) this.settle(opposite, edge.time);
    }
  }

  /** Whatever the players hold now does nothing more until it is released. */
  mute(): void {
    for (const target of this.held) {
      if (!isSwitch(target) && this.isWorked(target)) this.muted.add(target);
      this.stopRepeating(target);
    }
  }

  private isWorked(target: Target): boolean {
    for (const { edge, targets } of this.closed.values()) if (!edge.stale && targets.includes(target)) return true;
    return false;
  }

  private settle(target: Target, time: number): void {
    const worked = this.isWorked(target);
    if (!worked) this.muted.delete(target);
    const opposite = oppositeOf(target);
    const down = worked && !(opposite && this.isWorked(opposite));
    if (down === this.pressed.has(target) || (down && this.muted.has(target))) return;
    if (down) this.pressed.add(target);
    else this.pressed.delete(target);

    if (isSwitch(target)) {
      this.events.emit('switch', { control: target, down, time });
      return;
    }
    this.stopRepeating(target);
    if (down && opposite) this.repeatAfter(this.wiring().settings.repeatDelay, target);
    this.events.emit('control', { ...partsOf(target), phase: down ? 'press' : 'release', time });
  }

  private repeatAfter(delay: number, target: PlayerTarget): void {
    const repeat = () => {
      this.repeatAfter(this.wiring().settings.repeatInterval, target);
      this.events.emit('control', { ...partsOf(target), phase: 'repeat' });
    };
    this.repeats.set(target, this.schedule(delay, repeat));
  }

  private stopRepeating(target: Target): void {
    this.repeats.get(target)?.();
    this.repeats.delete(target);
  }
}

function oppositeOf(target: Target): Target | undefined {
  if (isSwitch(target)) return undefined;
  const { player, control } = partsOf(target);
  return isDirection(control) ? targetOf(player, OPPOSITES[control]) : undefined;
}
