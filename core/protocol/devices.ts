import type { Device, Edge, Movement } from '../input/signals.ts';
import type { Text } from '../messages/message.ts';
import { textOf } from '../messages/text.ts';

export interface DeviceState extends Device {
  readonly connected: boolean;
  /** What is wrong and what to do about it, for the operator. */
  readonly problem?: Text;
}

export type DeviceReport = ReturnType<typeof describeDevice>;

/** A device as `upright status` prints it. */
export function describeDevice({ name, problem, layout: _, ...device }: DeviceState) {
  return { ...device, name: textOf(name), problem: problem && textOf(problem) };
}

export interface SerialPortChoice {
  /** The most stable name that the port has. */
  readonly path: string;
  readonly name: string;
}

export function serialDeviceId(path: string): string {
  return `serial:${path}`;
}

/** A change to the controls that is in use, but is undone unless a way into the operator menu is shown to work. */
export interface ControlsOnTrial {
  /** Each further change has a new one. */
  readonly id: string;
  /** The operator asked for it, and so is at the cabinet. */
  readonly asked: boolean;
}

export interface TrialCalls {
  controlsOnTrial(): boolean;
  /** Sets rows of the input settings, on trial even if every way in stays as it is. */
  tryControls(change: Record<string, unknown>): void;
  keepControls(id: string): void;
  undoControls(id: string): void;
}

export interface DeviceTopics {
  /** The devices that the service reads. */
  devices: readonly DeviceState[];
  controlsTrial: ControlsOnTrial | null;
}

export interface DeviceEvents {
  /** A switch on one of the service's devices has closed or opened. */
  edge: Edge;
  movement: Movement;
}

/** One control on one device. */
export interface NamedSwitch {
  readonly key: string;
  readonly device: string;
  readonly name: Text;
}

/** What was pressed, and what was not, in one game and the menus before it. */
export interface SwitchUse {
  /** A report that is repeated counts once. */
  readonly id: string;
  readonly used: readonly string[];
  readonly unused: readonly NamedSwitch[];
  /** The devices that the cabinet still has. */
  readonly devices: readonly string[];
}

export function unusedAlertKey(key: string): string {
  return `unused:${key}`;
}

export interface SwitchCalls {
  /** All that are stuck now. */
  reportStuckSwitches(names: readonly Text[]): void;
  countSwitchUse(use: SwitchUse): void;
  switchWorks(key: string): void;
}

export type DeviceCalls = DriverCalls & SwitchCalls & TrialCalls;

export interface DriverCalls {
  /** The switches that are down now, for a host that has missed their edges. */
  closedSwitches(): Edge[];
  /** The serial ports of this machine. Listing opens none. `fixed` has the paths that --serial named. */
  listSerialPorts(): Promise<{ ports: SerialPortChoice[]; fixed: string[] }>;
}
