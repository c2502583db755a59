import type { DeviceReport, DeviceState } from './devices.ts';

export type ScreenName = 'attract' | 'select' | 'setup' | 'game' | 'paused' | 'name' | 'scores' | 'operator';

export interface HostStatus {
  readonly screen: ScreenName;
  readonly game: string | null;
  readonly held: readonly string[];
  readonly devices: readonly DeviceState[];
}

export interface Status extends Omit<HostStatus, 'screen' | 'devices'> {
  readonly running: boolean;
  /** Null while no display is connected. */
  readonly screen: ScreenName | null;
  readonly credits: number;
  readonly devices: readonly DeviceReport[];
  /** In a large library, only the first of those that are in order. */
  readonly games: readonly { id: string; ok: boolean; error: string | null; failure?: string }[];
  readonly gameCount: number;
  readonly alerts: readonly string[];
}

export interface StatusCalls {
  status(): Promise<Status>;
}
