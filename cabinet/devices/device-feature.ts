import { effect } from '@preact/signals-core';
import { message } from '#core/messages/message.ts';
import type { DriverCalls } from '#core/protocol/devices.ts';
import { messageOf } from '#core/refusal.ts';
import inputForm from '#schemas/settings/input.schema.json';
import type { Alerts } from '../kernel/alerts.ts';
import { DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import type { Settings } from '../settings/settings.ts';
import type { Devices } from './devices.ts';
import type { EvdevDriver } from './evdev/evdev-driver.ts';
import { DEVICE_ROOT } from './folder.ts';
import { seatNewJoysticks } from './seating.ts';
import { listSerialPorts } from './serial/list-ports.ts';
import { parseSerialOptions } from './serial/serial-option.ts';

/** Joins the service's devices to the host, the settings and the operator's alerts. */
export class DeviceFeature implements Feature {
  readonly sections = { input: inputForm };
  readonly topics = { devices: () => this.devices.states.peek() };
  readonly calls: Handlers<DriverCalls> = {
    closedSwitches: { roles: DISPLAY, args: [], run: () => [...this.devices.closed.values()] },
    listSerialPorts: {
      roles: STAFF,
      args: [],
      run: async () => ({
        ports: await listSerialPorts(DEVICE_ROOT),
        fixed: parseSerialOptions(this.options.serial).map(({ path }) => path),
      }),
    },
  };
  private troubled: string[] = [];
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly devices: Devices,
    private readonly evdev: EvdevDriver,
    private readonly options: StartOptions,
    private readonly settings: Settings,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {}

  start(): Promise<void> {
    this.followSettings();
    this.subscriptions = [
      this.settings.events.on('changed', () => this.followSettings()),
      this.devices.events.on('edge', (edge) => this.hub.emit('edge', edge)),
      this.evdev.events.on('movement', (movement) => this.hub.emit('movement', movement)),
      this.devices.states.subscribe(() => this.report()),
      effect(() => this.seat()),
    ];
    return this.devices.start();
  }

  /** The devices themselves stay open, for the service that comes next. */
  stop(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private followSettings(): void {
    this.devices.settings.value = this.settings.current.input;
  }

  private report(): void {
    this.hub.changed('devices');
    const troubled = this.devices.states.peek().filter(({ problem }) => problem);
    for (const id of this.troubled) if (!troubled.some((device) => device.id === id)) this.alerts.clear(id);
    for (const { id, name, problem = '' } of troubled)
      this.alerts.raise(id, message('device-problem', { name, problem }));
    this.troubled = troubled.map(({ id }) => id);
  }

  private seat(): void {
    const choices = seatNewJoysticks(this.devices.wiring.value.settings, this.devices.states.value);
    if (!choices) return;
    try {
      this.settings.set('input.devices', choices);
      this.alerts.clear('seating');
    } catch (error) {
      this.alerts.raise('seating', message('device-not-seated', { problem: messageOf(error) }));
    }
  }
}
