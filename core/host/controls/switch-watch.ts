import { DIRECTIONS, type Player } from '../../input/controls.ts';
import { controlLabel, playerOfSignal } from '../../input/labels.ts';
import { fullName } from '../../input/names.ts';
import { type Edge, switchKey } from '../../input/signals.ts';
import { isCoin, type Target, targetOf } from '../../input/targets.ts';
import { message, type Text } from '../../messages/message.ts';
import { type NamedSwitch, unusedAlertKey } from '../../protocol/devices.ts';
import type { HostFeature } from '../feature.ts';
import type { Flow } from '../flow/flow.ts';
import type { InputService } from '../input/input-service.ts';
import type { ServiceLink } from '../link/service-link.ts';

const STUCK_MS = 60_000;
/** The controls that every game, or the way into it, calls for. */
const EVERYDAY = [...DIRECTIONS, 'a', 'b', 'c', 'start'] as const;

const keyOf = (device: string, target: Target) => `${device} ${target}`;

/** Tells the service about switches that stay closed, and about those that each game has gone without. */
export class SwitchWatch implements HostFeature {
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private readonly stuck = new Map<string, Text>();
  /** Since the last game ended. */
  private readonly used = new Set<string>();
  private readonly playing = new Map<string, { device: string; player: Player }>();

  constructor(
    private readonly input: InputService,
    private readonly link: ServiceLink,
    private readonly flow: Flow,
  ) {}

  start(): void {
    this.input.onEdge((edge) => {
      this.watchForSticking(edge);
      if (edge.down && !edge.stale) this.noteUse(edge);
    });
    this.link.state.subscribe((state) => state === 'connected' && this.reportStuck());
    this.flow.events.on('gameOver', () => this.countGame());
  }

  private watchForSticking(edge: Edge): void {
    const key = switchKey(edge);
    if (!edge.down) {
      clearTimeout(this.timers.get(key));
      this.timers.delete(key);
      if (this.stuck.delete(key)) this.reportStuck();
      return;
    }
    // A jammed coin switch has an alert of its own.
    const targets = this.input.wiring.peek().targets(edge.device, edge.signal);
    if (this.timers.has(key) || targets.every(isCoin)) return;
    const onStuck = () => {
      this.stuck.set(key, this.nameOf(edge.device, targets));
      this.reportStuck();
    };
    this.timers.set(key, setTimeout(onStuck, STUCK_MS));
  }

  private reportStuck(): void {
    void this.link.call.reportStuckSwitches([...this.stuck.values()]);
  }

  private noteUse({ device, signal }: Edge): void {
    const profile = this.input.wiring.peek().profile(device);
    const player = profile && playerOfSignal(profile, signal);
    if (!player) return;
    if (this.flow.visit.peek()) this.playing.set(`${device} ${player}`, { device, player });
    for (const key of profile.targets.get(signal)?.map((target) => keyOf(device, target)) ?? []) {
      this.used.add(key);
      if (this.link.topics.alerts.peek().some((alert) => alert.key === unusedAlertKey(key)))
        void this.link.call.switchWorks(key);
    }
  }

  /** A game counts against a switch only if somebody played it on that device, as that player. */
  private countGame(): void {
    const unused = [...this.playing.values()].flatMap(({ device, player }): NamedSwitch[] => {
      const profile = this.input.wiring.peek().profile(device);
      return EVERYDAY.filter((control) => profile && controlLabel(profile, player, control, false))
        .map((control) => targetOf(player, control))
        .map((target) => ({ key: keyOf(device, target), device, name: this.nameOf(device, [target]) }))
        .filter(({ key }) => !this.used.has(key));
    });
    const devices = this.input.roster.all.peek().map(({ id }) => id);
    void this.link.call.countSwitchUse({ id: crypto.randomUUID(), used: [...this.used], unused, devices });
    this.used.clear();
    this.playing.clear();
  }

  private nameOf(device: string, targets: readonly Target[]): Text {
    const name = this.input.wiring.peek().profile(device)?.name ?? device;
    return message('controls-switch-of-device', { device: name, control: fullName(targets) });
  }
}
