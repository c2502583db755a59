import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Device } from '#core/input/signals.ts';
import { message } from '#core/messages/message.ts';
import type { ControlsOnTrial, TrialCalls } from '#core/protocol/devices.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Settings } from '../settings/settings.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { type Controls, devicesInUse, keepsWaysIn } from './control-changes.ts';
import type { Devices } from './devices.ts';

const KEPT = ['controls', 'trial'] as const;
const ALERT = 'controls-undone';
/** The settings that can shut the operator out. */
const RISKY_INPUT = ['keyboard', 'devices', 'serialPorts', 'deadZone', 'takeOver'] as const;
const RISKY_KEYS = ['operator.chord', ...RISKY_INPUT.map((name) => `input.${name}`)];

const isRisky = (keys: readonly string[]) => keys.some((key) => RISKY_KEYS.includes(key));

interface Trial extends ControlsOnTrial {
  /** What comes back if no way in is shown. */
  readonly before: Controls;
  readonly devices: readonly Device[];
}

/** The controls of the service that ran last in this process. A restored backup replaces the stored ones unannounced. */
export class LastControls {
  value?: Controls;
}

/**
 * Keeps the old controls beside any change that disturbs a way into the operator menu, however the change was made,
 * until the display has seen a way in work.
 */
export class ControlsTrial implements Feature {
  readonly topics = { controlsTrial: () => this.published };
  readonly calls: Handlers<TrialCalls> = {
    controlsOnTrial: { roles: STAFF, args: [], run: () => this.trial !== undefined },
    tryControls: { roles: STAFF, args: [ARG.values], run: (change) => this.tryOut(change) },
    keepControls: { roles: DISPLAY, args: [ARG.id], run: (id) => this.keep(id) },
    undoControls: { roles: DISPLAY, args: [ARG.id], run: (id) => this.undo(id) },
  };
  private isAsked = false;

  constructor(
    private readonly settings: Settings,
    private readonly devices: Devices,
    private readonly last: LastControls,
    private readonly kept: KeptValues,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {
    // Here and not in `start`, since a command may change the controls while the cabinet is off.
    settings.events.on('changing', (keys) => isRisky(keys) && this.open(this.current));
    settings.events.on('changed', (keys) => isRisky(keys) && this.judge());
  }

  start(): void {
    if (this.last.value && !isDeepStrictEqual(this.last.value, this.current)) this.open(this.last.value);
    this.judge();
  }

  stop(): void {
    this.last.value = this.trial?.before ?? this.current;
  }

  private get current(): Controls {
    const { input, operator } = this.settings.current;
    return { input, operator };
  }

  private get trial(): Trial | undefined {
    return this.kept.get(...KEPT);
  }

  private get published(): ControlsOnTrial | null {
    const { trial } = this;
    return trial ? { id: trial.id, asked: trial.asked } : null;
  }

  /** Stored before the change is, so that a power cut cannot leave the change without its way back. */
  private open(before: Controls): void {
    const { trial, isAsked } = this;
    const devices = devicesInUse(before.input, this.hub.running ? this.devices.states.peek() : null);
    this.kept.set(...KEPT, { before, devices, ...trial, id: randomUUID(), asked: isAsked || Boolean(trial?.asked) });
  }

  private judge(): void {
    const { trial } = this;
    if (!trial) return;
    if (!trial.asked && keepsWaysIn(trial.before, this.current, trial.devices, this.hub.read('pinSet')))
      this.kept.delete(...KEPT);
    this.hub.changed('controlsTrial');
  }

  private tryOut(change: Record<string, unknown>): void {
    this.isAsked = true;
    try {
      this.settings.set('input', change);
    } finally {
      this.isAsked = false;
    }
  }

  private keep(id: string): void {
    if (this.trial?.id !== id) return;
    this.alerts.clear(ALERT);
    this.close();
  }

  private undo(id: string): void {
    const { trial } = this;
    if (trial?.id !== id) return;
    const { input, operator } = trial.before;
    this.settings.set('', {
      input: Object.fromEntries(RISKY_INPUT.map((name) => [name, input[name]])),
      operator: { chord: operator.chord },
    });
    if (!trial.asked) this.alerts.raise(ALERT, message('device-change-undone'));
    this.close();
  }

  private close(): void {
    this.kept.delete(...KEPT);
    this.hub.changed('controlsTrial');
  }
}
