import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createBirpc } from 'birpc';
import { createNanoEvents } from 'nanoevents';
import { linkPath } from '../../protocol/clients.ts';
import { type Events, type PageCalls, remoteCalls, type Topics } from '../../protocol/service.ts';
import type { HostStatus } from '../../protocol/status.ts';
import { RESTARTING } from '../../protocol/upkeep.ts';
import { WIRE } from '../../protocol/wire.ts';
import { measureSlowness } from '../../slowness.ts';
import { until } from '../until.ts';
import { fetchChallenge, secretInAddress, sign } from './admission.ts';

const RECONNECT_MS = 500;
const LINK_LOST = new Error('The link to the service was lost.');

type Send = (name: string, args: unknown[]) => Promise<unknown>;

/** The host's end of the WebSocket to the service. It reconnects by itself, and calls wait for it. */
export class ServiceLink {
  /** Filled in by the time `connect` resolves. */
  readonly topics = {} as { readonly [Name in keyof Topics]: ReadonlySignal<Topics[Name]> };
  /** It waits while another page has the screen. */
  readonly state = signal<'connecting' | 'connected' | 'waiting'>('connecting');
  /** The service runs, and will not let this page in. */
  readonly refused = signal(false);
  readonly call = remoteCalls((name, args) => this.deliver(name, args));
  /** Answers `upright status`. */
  describe?: () => HostStatus;
  private readonly events = createNanoEvents();
  private readonly send = signal<Send | null>(null);
  private triedSecret = '';
  private readonly ticket = crypto.randomUUID();

  async connect(): Promise<void> {
    void this.stayConnected();
    await until(() => this.send.value);
  }

  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
    return this.events.on(name, listener);
  }

  private async deliver(name: string, args: unknown[]): Promise<unknown> {
    for (;;) {
      try {
        return await (this.send.peek() ?? (await until(() => this.send.value)))(name, args);
      } catch (error) {
        if (error !== LINK_LOST) throw error;
      }
    }
  }

  private async stayConnected(): Promise<void> {
    let offer = secretInAddress();
    for (;;) {
      const { code, admitted } = await this.open(offer);
      if (code === RESTARTING) return location.reload();
      this.state.value = 'connecting';
      const challenge = await fetchChallenge();
      const signed = challenge && (await sign(challenge, this.ticket));
      const isRefused = !admitted && signed === offer;
      if (!signed || isRefused) await this.pause(isRefused);
      // A display is given its secret just after it opens the page.
      offer = secretInAddress() !== this.triedSecret || !signed ? secretInAddress() : signed;
    }
  }

  /** Waits a moment or, once refused, until the address has another secret. */
  private async pause(isRefused: boolean): Promise<void> {
    if (!isRefused) return new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    if (secretInAddress() !== this.triedSecret) return;
    this.refused.value = true;
    await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    this.refused.value = false;
  }

  /** Resolves when the socket has closed. */
  private open(offer: string): Promise<{ code: number; admitted: boolean }> {
    if (offer === secretInAddress()) this.triedSecret = offer;
    const socket = new WebSocket(`ws://${location.host}${linkPath('display')}`, offer);
    const rpc = createBirpc<{ call: Send }, Partial<PageCalls>>(
      {
        publish: (topics) => batch(() => this.store(topics)),
        emit: (name, payload) => (name === 'screenFree' ? void takeScreen() : this.events.emit(name, payload)),
        status: () => this.describe?.() as HostStatus,
        slowness: measureSlowness,
      },
      {
        ...WIRE,
        post: (data) => socket.send(data),
        on: (receive) => socket.addEventListener('message', ({ data }) => receive(data)),
        timeout: -1,
      },
    );
    // The topics have arrived before its answer, so nothing runs before there is any state.
    const takeScreen = async () => {
      if (!(await rpc.call('takeScreen', []).catch(() => null))) {
        if (socket.readyState === WebSocket.OPEN) this.state.value = 'waiting';
        return;
      }
      batch(() => {
        this.send.value = rpc.call;
        this.state.value = 'connected';
      });
      history.replaceState(null, '', `#${await this.call.keepTicket(this.ticket)}`);
    };
    let admitted = false;
    socket.onopen = () => {
      admitted = true;
      void takeScreen();
    };
    return new Promise((resolve) => {
      socket.onclose = ({ code }) => {
        resolve({ code, admitted });
        this.send.value = null;
        rpc.$rejectPendingCalls(({ reject }) => reject(LINK_LOST));
      };
    });
  }

  private store(topics: Partial<Topics>): void {
    const signals = this.topics as Record<string, Signal<unknown>>;
    for (const [name, value] of Object.entries(topics)) {
      signals[name] ??= signal();
      signals[name].value = value;
    }
  }
}
