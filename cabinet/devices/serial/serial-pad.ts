import { isDeepStrictEqual } from 'node:util';
import { computed, signal } from '@preact/signals-core';
import type { Player } from '#core/input/controls.ts';
import type { RawSignal } from '#core/input/signals.ts';
import { message, type Text } from '#core/messages/message.ts';
import { type DeviceState, serialDeviceId } from '#core/protocol/devices.ts';
import type { DescriptorWatcher } from '../descriptor-watcher.ts';
import { Decoder } from './decoder.ts';
import { portName } from './list-ports.ts';
import { PadState } from './pad-state.ts';
import { explainOpenError, openPort } from './port.ts';
import { PROTOCOLS, type ProtocolChoice, type ProtocolId, protocolForMode } from './protocols.ts';

/** Silence is counted in ticks and not by the clock, so that a stall of the service is not taken for one of the pad. */
const TICK_MS = 50;
const TICKS = { release: 4, retry: 10, complain: 100 };
/** An adapter that has sent this many packets in one tick streams, and has no reason ever to be silent. */
const STREAMING_PACKETS = 20;

export interface PortChoice {
  readonly path: string;
  readonly protocol: ProtocolChoice;
}

/** One adapter on one port: opens it, keeps trying while it is away, and lets go of its buttons when it falls silent. */
export class SerialPad {
  readonly player = signal<Player>(1);
  private readonly connected = signal(false);
  private readonly problem = signal<Text | undefined>(undefined);
  private readonly protocol = signal<ProtocolId | undefined>(undefined);
  readonly device = computed(() => this.describe());
  private readonly decoder: Decoder;
  private readonly buttons: PadState;
  private closePort?: () => Promise<void>;
  private changing?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private silentTicks = 0;
  private packetsThisTick = 0;
  private streams = false;
  private hasHung = false;

  constructor(
    readonly choice: PortChoice,
    private readonly watcher: DescriptorWatcher,
    emit: (signal: RawSignal) => void,
  ) {
    this.decoder = new Decoder(choice.protocol);
    this.protocol.value = this.decoder.protocol;
    this.buttons = new PadState(serialDeviceId(choice.path), emit);
  }

  start(): Promise<void> {
    this.timer = setInterval(() => this.tick(), TICK_MS);
    return this.change(() => this.open());
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.change(() => this.close());
  }

  private describe(): DeviceState {
    const preset = this.protocol.value;
    const port = portName(this.choice.path);
    return {
      id: serialDeviceId(this.choice.path),
      name: preset
        ? message('serial-name', { mode: PROTOCOLS[preset].mode, port })
        : message('serial-name-unknown', { port }),
      kind: 'serial',
      preset: preset ?? 'jaguar',
      player: this.player.value,
      bounces: preset && PROTOCOLS[preset].bounces,
      connected: this.connected.value,
      problem: this.problem.value,
    };
  }

  /** Opening and closing take their turns. */
  private change(step: () => Promise<void>): Promise<void> {
    const changing = (this.changing ?? Promise.resolve()).then(step).finally(() => {
      if (this.changing === changing) this.changing = undefined;
    });
    this.changing = changing;
    return changing;
  }

  private async open(): Promise<void> {
    const stream = { data: (bytes: Buffer) => this.receive(bytes), end: () => this.change(() => this.close()) };
    this.decoder.restart();
    this.streams = false;
    try {
      this.closePort = await openPort(this.choice.path, this.watcher, stream);
      this.problem.value = undefined;
    } catch (error) {
      const problem = explainOpenError(this.choice.path, error as Error);
      // Each retry would otherwise send every page the same state again.
      if (!isDeepStrictEqual(problem, this.problem.value)) this.problem.value = problem;
    }
    this.silentTicks = 0;
    this.connected.value = this.closePort !== undefined;
  }

  private async close(): Promise<void> {
    const { closePort } = this;
    this.closePort = undefined;
    this.buttons.releaseAll(performance.now());
    this.connected.value = false;
    await closePort?.();
  }

  private receive(bytes: Buffer): void {
    const before = this.decoder.announced;
    const states = this.decoder.push(bytes);
    const { protocol, announced } = this.decoder;
    this.protocol.value = protocol;
    if (announced !== before) this.problem.value = this.explainBanner();
    if (!protocol || states.length === 0) return;
    this.silentTicks = 0;
    this.packetsThisTick += states.length;
    this.problem.value = undefined;
    this.buttons.accept(PROTOCOLS[protocol], states, performance.now());
  }

  private tick(): void {
    this.streams ||= this.packetsThisTick >= STREAMING_PACKETS;
    this.packetsThisTick = 0;
    if (this.changing) return;
    this.silentTicks++;
    if (!this.closePort) {
      if (this.silentTicks >= TICKS.retry) void this.change(() => this.open());
    } else if (this.silentTicks === TICKS.release) this.buttons.releaseAll(performance.now());
    else if (this.silentTicks === TICKS.complain) this.giveUpWaiting();
  }

  /** Reopening resets an adapter that has hung. One that follows a console is silent while that is off, and is left alone. */
  private giveUpWaiting(): void {
    this.hasHung ||= this.streams;
    if (this.streams) void this.change(() => this.close());
    else if (this.hasHung) this.problem.value = message('serial-stopped');
    else if (!this.buttons.heard) this.problem.value = this.explainBanner() ?? this.explainSilence();
  }

  private explainBanner(): Text | undefined {
    const { announced, protocol } = this.decoder;
    if (!announced || (protocol && PROTOCOLS[protocol].mode === announced)) return undefined;
    return message(protocolForMode(announced) ? 'serial-other-mode' : 'serial-unknown-mode', { mode: announced });
  }

  private explainSilence(): Text {
    return this.decoder.protocol ? message('serial-no-packets') : message('serial-no-banner');
  }
}
