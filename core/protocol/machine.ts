import type { Text } from '../messages/message.ts';

export const POWER_ACTIONS = ['poweroff', 'reboot'] as const;
export type PowerAction = (typeof POWER_ACTIONS)[number];

export interface Clock {
  /** As YYYY-MM-DD HH:MM, in the machine's zone. */
  readonly time: string;
  readonly zone: string;
  /** Whether the time comes from the network. Null where it cannot. */
  readonly automatic: boolean | null;
}

export interface SoundOutput {
  readonly id: string;
  readonly name: string;
  readonly inUse: boolean;
}

export interface NetworkPort {
  readonly device: string;
  readonly kind: 'ethernet' | 'wifi';
  /** An unavailable port has no cable, or has its radio off. */
  readonly state: 'connected' | 'connecting' | 'disconnected' | 'unavailable';
  /** The name of the connection in use. */
  readonly connection: string;
  /** With its prefix, as in 192.168.1.20/24. */
  readonly address: string;
}

export const WIFI_SECURITIES = ['open', 'wpa-psk', 'sae'] as const;
export type WifiSecurity = (typeof WIFI_SECURITIES)[number];

export interface WifiNetwork {
  readonly ssid: string;
  /** In percent. */
  readonly signal: number;
  /** Null for WEP, and for networks that ask for a user name. */
  readonly security: WifiSecurity | null;
  readonly inUse: boolean;
}

export interface WifiChoice {
  readonly ssid: string;
  readonly security: WifiSecurity;
  readonly hidden: boolean;
  readonly password: string;
}

export interface FixedAddress {
  readonly address: string;
  readonly gateway: string;
  readonly dns: string;
}

export interface DriveFile {
  readonly file: string;
  /** From the top of its drive. */
  readonly name: string;
  readonly drive: Text;
  readonly kind: 'game' | 'settings' | 'update';
}

/** Each of these is refused, with the reason, on a machine that lacks the program for it. */
export interface PowerCalls {
  checkPower(): Promise<void>;
  power(action: PowerAction): Promise<void>;
}

export interface ClockCalls {
  clock(): Promise<Clock>;
  timeZones(): Promise<string[]>;
  setTimeZone(zone: string): Promise<void>;
  /** Also stops the time coming from the network. */
  setTime(time: string): Promise<void>;
  setAutomaticTime(automatic: boolean): Promise<void>;
}

export interface SoundOutputCalls {
  soundOutputs(): Promise<SoundOutput[]>;
  chooseSoundOutput(id: string): Promise<void>;
}

export interface NetworkCalls {
  networkPorts(): Promise<NetworkPort[]>;
  /** Strongest first. */
  wifiNetworks(device: string): Promise<WifiNetwork[]>;
  switchWifi(on: boolean): Promise<void>;
  joinWifi(device: string, choice: WifiChoice): Promise<void>;
  /** Deletes the connection that the port is using, with its password. */
  forgetWifi(device: string): Promise<void>;
  /** Null asks the network for an address. */
  connectWired(device: string, fixed: FixedAddress | null): Promise<void>;
}

export interface DriveFileCalls {
  /** Also what is wrong with each drive that cannot be opened. */
  driveFiles(): Promise<{ files: DriveFile[]; drives: number; problems: Text[] }>;
  /** Installs a game, or imports settings. Resolves to the remarks that the command made. */
  takeFromDrive(file: string): Promise<string>;
}

export type MachineCalls = PowerCalls & ClockCalls & SoundOutputCalls & NetworkCalls & DriveFileCalls;
