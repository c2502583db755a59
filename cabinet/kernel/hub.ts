import { createNanoEvents } from 'nanoevents';
import type { Calls, Events, HostCalls, Topics } from '#core/protocol/service.ts';
import type { HostStatus } from '#core/protocol/status.ts';
import { Refusal } from '#core/refusal.ts';
import type { Feature } from './feature.ts';

export interface ConnectedHost extends Pick<HostCalls, 'publish' | 'emit'> {
  status(): Promise<HostStatus>;
}

/** Where the features meet the host and the command line. */
export class Hub {
  readonly hostEvents = createNanoEvents<{ connected(): void; disconnected(): void }>();
  host: ConnectedHost | null = null;
  /** False in a command that runs while the cabinet is off. */
  running = false;
  private readonly calls: Partial<Calls> = {};
  private readonly topics: NonNullable<Feature['topics']> = {};

  register({ calls, topics }: Feature): void {
    Object.assign(this.calls, calls);
    Object.assign(this.topics, topics);
  }

  async call(name: string, args: readonly unknown[]): Promise<unknown> {
    if (!Object.hasOwn(this.calls, name)) throw new Refusal(`The running cabinet does not know "${name}". Restart it.`);
    return Reflect.apply(this.calls[name as keyof Calls] as () => unknown, undefined, args);
  }

  read<Name extends keyof Topics>(name: Name): Topics[Name] {
    return (this.topics[name] as () => Topics[Name])();
  }

  /** Sends the host the new state of these topics. */
  changed(...names: (keyof Topics)[]): void {
    this.host?.publish(Object.fromEntries(names.map((name) => [name, this.read(name)])));
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    this.host?.emit(name, payload);
  }

  connect(host: ConnectedHost): void {
    this.host = host;
    this.changed(...(Object.keys(this.topics) as (keyof Topics)[]));
    this.hostEvents.emit('connected');
  }

  disconnect(host: ConnectedHost): void {
    if (this.host !== host) return;
    this.host = null;
    this.hostEvents.emit('disconnected');
  }
}
