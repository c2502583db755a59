import * as v from 'valibot';
import { message, type Text } from '#core/messages/message.ts';
import { type NamedSwitch, type SwitchCalls, type SwitchUse, unusedAlertKey } from '#core/protocol/devices.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { KeptValues } from '../storage/kept-values.ts';

const UNUSED_GAMES = 20;
const KEPT = ['switches', 'unused'] as const;

const NAME: v.GenericSchema<unknown, Text> = v.union([
  ARG.text,
  v.object({ key: ARG.id, values: v.optional(v.record(ARG.id, v.union([v.number(), v.lazy(() => NAME)]))) }),
]) as v.GenericSchema<unknown, Text>;

const stuckKey = (name: Text) => `stuck:${JSON.stringify(name)}`;

interface Tally {
  /** The last report that was counted. */
  readonly id?: string;
  readonly switches: readonly (NamedSwitch & { readonly games: number })[];
}

/** Alerts for switches that are stuck, or that nobody has pressed for so long that they may be broken. */
export class SwitchAlerts implements Feature {
  readonly calls: Handlers<SwitchCalls> = {
    reportStuckSwitches: { roles: DISPLAY, args: [v.array(NAME)], run: (names) => this.reportStuck(names) },
    countSwitchUse: {
      roles: DISPLAY,
      args: [
        v.object({
          id: ARG.id,
          used: v.array(ARG.id),
          unused: v.array(v.object({ key: ARG.id, device: ARG.id, name: NAME })),
          devices: v.array(ARG.id),
        }),
      ],
      run: (use) => this.count(use),
    },
    switchWorks: {
      roles: DISPLAY,
      args: [ARG.id],
      run: (key) => this.store({ ...this.tally, switches: this.tally.switches.filter((other) => other.key !== key) }),
    },
  };
  private stuck: readonly string[] = [];

  constructor(
    private readonly kept: KeptValues,
    private readonly alerts: Alerts,
  ) {}

  start(): void {
    this.raiseUnused();
  }

  private get tally(): Tally {
    return this.kept.get<Tally>(...KEPT) ?? { switches: [] };
  }

  private reportStuck(names: readonly Text[]): void {
    const keys = names.map(stuckKey);
    for (const key of this.stuck) if (!keys.includes(key)) this.alerts.clear(key);
    for (const name of names) this.alerts.raise(stuckKey(name), message('device-switch-stuck', { name }));
    this.stuck = keys;
  }

  private count({ id, used, unused, devices }: SwitchUse): void {
    const { tally } = this;
    if (tally.id === id) return;
    const standing = tally.switches.filter(({ key, device }) => !used.includes(key) && devices.includes(device));
    const switches = new Map(standing.map((entry) => [entry.key, entry]));
    for (const entry of unused) switches.set(entry.key, { ...entry, games: (switches.get(entry.key)?.games ?? 0) + 1 });
    this.store({ id, switches: [...switches.values()] });
  }

  private store(tally: Tally): void {
    for (const { key } of this.tally.switches) {
      if (!tally.switches.some((entry) => entry.key === key)) this.alerts.clear(unusedAlertKey(key));
    }
    this.kept.set(...KEPT, tally);
    this.raiseUnused();
  }

  private raiseUnused(): void {
    for (const { key, name } of this.tally.switches.filter(({ games }) => games >= UNUSED_GAMES)) {
      this.alerts.raise(unusedAlertKey(key), message('device-switch-unused', { name, games: UNUSED_GAMES }));
    }
  }
}
