import type { AuthoringCalls, AuthoringEvents } from './authoring.ts';
import type { ScreenCalls, ScreenEvents } from './clients.ts';
import type { ContentCalls, ContentTopics } from './content.ts';
import type { DeviceCalls, DeviceEvents, DeviceTopics } from './devices.ts';
import type { GameCalls, GameTopics, LibraryCalls } from './games.ts';
import type { GuideCalls, GuideTopics } from './guide.ts';
import type { MachineCalls } from './machine.ts';
import type { MoneyCalls, MoneyTopics } from './money.ts';
import type { ScoreCalls } from './scores.ts';
import type { SettingsCalls, SettingsTopics } from './settings.ts';
import type { HostStatus, StatusCalls } from './status.ts';
import type { UpdateCalls, UpdateTopics } from './update.ts';
import type { UpkeepCalls, UpkeepTopics } from './upkeep.ts';
import type { VisitCalls, VisitTopics } from './visits.ts';
import type { MappingCalls } from './web-games.ts';

/** State that the service publishes: whole when the host connects, and again on each change. */
export type Topics = ContentTopics &
  DeviceTopics &
  GameTopics &
  GuideTopics &
  MoneyTopics &
  SettingsTopics &
  UpdateTopics &
  UpkeepTopics &
  VisitTopics;

/** Things that happen once. A host that is not connected misses them. */
export type Events = AuthoringEvents & DeviceEvents & ScreenEvents;

/** What the host and the command line can ask. The host repeats a call that a lost link cut off, so each is safe to repeat. */
export type Calls = AuthoringCalls &
  ContentCalls &
  DeviceCalls &
  GameCalls &
  GuideCalls &
  LibraryCalls &
  MachineCalls &
  MappingCalls &
  MoneyCalls &
  ScoreCalls &
  ScreenCalls &
  SettingsCalls &
  StatusCalls &
  UpdateCalls &
  UpkeepCalls &
  VisitCalls;

export type RemoteCalls = {
  [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => Promise<Awaited<ReturnType<Calls[Name]>>>;
};

/** Makes `calls.name(...args)` out of a function that sends any call. */
export function remoteCalls(send: (name: keyof Calls, args: unknown[]) => Promise<unknown>): RemoteCalls {
  const get = (_target: object, name: keyof Calls | 'then') =>
    name === 'then' ? undefined : (...args: unknown[]) => send(name, args);
  return new Proxy({}, { get }) as RemoteCalls;
}

/** What the service can ask of a page. */
export interface PageCalls {
  publish(topics: Partial<Topics>): void;
  emit(name: keyof Events, payload: unknown): void;
  status(): HostStatus;
  /** How many times longer than normal its script takes. */
  slowness(): number;
}
