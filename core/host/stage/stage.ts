import { computed, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { message } from '../../messages/message.ts';
import type { Failure } from '../../protocol/authoring.ts';
import { checked, type FromStage, type Launch, type ToStage } from '../../protocol/stage.ts';
import { stackOf } from '../../refusal.ts';
import type { Values } from '../../settings/field.ts';
import type { Volume } from '../../sound/speaker.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { GameInput, GameReport, Run } from '../runners/runner.ts';
import { until } from '../until.ts';
import { Watchdog } from './watchdog.ts';

/** Ordinary web games call `window.focus()` as they start, and mean no harm. */
const FORGIVEN_FOCUS_THEFTS = 2;
const THEFT_REMEMBERED_MS = 5000;

let stagesStarted = 0;

/** One isolated frame, for one visit to one game. */
export abstract class Stage implements Run {
  readonly started = computed(() => this.phase.value === 'running');
  readonly failure = signal<Failure | null>(null);
  protected readonly events = createNanoEvents<{ report(report: GameReport): void }>();
  protected readonly phase = signal<'warming' | 'warm' | 'loaded' | 'running'>('warming');
  /** A host name of its own gets the frame a process of its own. */
  protected readonly name = `stage-${crypto.randomUUID().slice(0, 8)}`;
  protected readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private readonly watchdog = new Watchdog(
    () => this.stallSeconds(),
    () => this.send({ type: 'ping' }),
    (reason) => this.fail(reason),
  );
  protected readonly disposal = new AbortController();
  private focusThefts: number[] = [];

  constructor(protected readonly link: ServiceLink) {
    this.frame.sandbox.add('allow-scripts');
    this.frame.allow = "autoplay *; gamepad 'none'";
    this.frame.onload = () => {
      if (this.phase.peek() !== 'warming') return this.fail(message('stage-left-page'));
      this.frame.contentWindow?.postMessage(null, '*', [this.channel.port2]);
      this.phase.value = 'warm';
    };
    this.channel.port1.onmessage = ({ data }) => this.receive(checked(data));
    const { signal: untilDisposed } = this.disposal;
    addEventListener('blur', () => setTimeout(() => this.keepFocus()), { signal: untilDisposed });
    addEventListener('message', ({ source }) => this.holds(source as Window | null) && this.watchdog.count(), {
      signal: untilDisposed,
    });
  }

  /** Gets the game ready, out of sight. */
  async load(manifest: Manifest, saves: Values): Promise<void> {
    try {
      await this.assign(manifest.id);
      await until(() => this.phase.value === 'warm');
      this.send({ type: 'load', manifest, saves });
    } catch (error) {
      this.fail(stackOf(error));
    }
  }

  async start(launch: Launch): Promise<void> {
    await until(() => this.phase.value !== 'warming');
    if (this.disposal.signal.aborted) return;
    // Over any game that is paused.
    this.frame.style.zIndex = String(++stagesStarted);
    this.watchdog.start();
    await until(() => this.phase.value === 'loaded');
    this.send({ type: 'start', launch });
  }

  pause(paused: boolean): void {
    this.send({ type: 'pause', paused });
  }

  setVolume(volume: Volume): void {
    this.send({ type: 'volume', volume });
  }

  feed(input: GameInput): void {
    this.send(input);
  }

  watch(listener: (report: GameReport) => void): () => void {
    return this.events.on('report', listener);
  }

  fail(reason: Failure): void {
    if (this.disposal.signal.aborted) return;
    this.end();
    this.failure.value = reason;
  }

  /** Removing the frame ends its process, even in an endless loop. */
  end(): void {
    this.disposal.abort();
    this.watchdog.stop();
    this.remove();
  }

  protected get origin(): string {
    return `http://${this.name}.localhost:${location.port}`;
  }

  protected stallSeconds(): number {
    return this.link.topics.settings.peek().system.stallSeconds;
  }

  /** A service that has started again must be told anew whose files the stage gets. */
  protected async assign(game: string): Promise<void> {
    await this.link.call.assignStage(this.name, game);
    if (this.disposal.signal.aborted) return;
    let lost = false;
    const stop = this.link.state.subscribe((state) => {
      if (lost && state === 'connected') this.link.call.assignStage(this.name, game).catch(() => {});
      lost = state !== 'connected';
    });
    this.disposal.signal.addEventListener('abort', stop);
  }

  protected show(path: string): void {
    this.frame.src = this.origin + path;
    // Beneath any stage that is in play.
    document.getElementById('stages')?.prepend(this.frame);
  }

  protected remove(): void {
    this.channel.port1.onmessage = null;
    this.channel.port1.close();
    this.frame.remove();
  }

  protected send(message: ToStage): void {
    this.channel.port1.postMessage(message);
  }

  private holds(view: Window | null): boolean {
    return view !== null && view !== window && (view === this.frame.contentWindow || this.holds(view.parent));
  }

  /** A frame can take the keyboard even when it is inert. */
  private keepFocus(): void {
    if (document.activeElement !== this.frame) return;
    this.frame.blur();
    window.focus();
    this.focusThefts = [
      ...this.focusThefts.filter((time) => performance.now() - time < THEFT_REMEMBERED_MS),
      performance.now(),
    ];
    if (this.focusThefts.length > FORGIVEN_FOCUS_THEFTS) this.fail(message('stage-took-keyboard'));
  }

  protected receive(message: FromStage): void {
    this.watchdog.heard(message.type);
    if (message.type === 'failed') this.fail(message.stack);
    else if (message.type === 'loaded') this.phase.value = this.phase.peek() === 'warm' ? 'loaded' : this.phase.peek();
    else if (message.type === 'started') this.phase.value = 'running';
    else if (message.type !== 'pong' && message.type !== 'progress' && !this.disposal.signal.aborted)
      this.events.emit('report', message);
  }
}
