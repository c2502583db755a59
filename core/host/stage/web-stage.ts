import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Failure } from '../../protocol/authoring.ts';
import { type Mapping, mappingOf } from '../../protocol/key-map.ts';
import type { FromStage, Launch, PanelUse } from '../../protocol/stage.ts';
import { WEB_STAGE } from '../../protocol/web-games.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { keyHints } from '../mapping/key-names.ts';
import type { GameInput } from '../runners/runner.ts';
import { Stage } from './stage.ts';

const SANDBOX = ['allow-same-origin', 'allow-forms'];
/** In seconds. Games that were not made for a cabinet block for longer, above all while their engine starts. */
const LEAST_STALL = { playing: 5, starting: 20 };
/** An engine counts as starting for this long after it has begun to compile its WebAssembly. */
const ENGINE_START_MS = 45_000;
/** Many games do their heaviest work just after their page has loaded. */
const FIRST_MOMENTS_MS = 10_000;
const CLOSE_WITHIN_MS = 3000;
const FORGET_WITHIN_MS = 2000;
const MOST_TROUBLES = 20;

/** The frame of a web game. It has an origin, which serves this visit alone and is wiped afterwards. */
export class WebStage extends Stage {
  /** Set once the stage is ended, and resolves when it has stored what it had. */
  closing?: Promise<void>;
  private closed = () => {};
  private compiled = false;
  private startingUntil = 0;
  private troubles = 0;
  private paused = false;
  private mapping: Mapping;
  /** The game names its buttons itself. */
  private hasHints: boolean;

  constructor(
    link: ServiceLink,
    private readonly manifest: Manifest,
    private readonly earlier?: Promise<void>,
  ) {
    super(link);
    this.mapping = mappingOf(manifest);
    this.hasHints = Object.keys(manifest.buttons).length > 0;
    this.frame.sandbox.add(...SANDBOX);
    this.frame.tabIndex = -1;
  }

  override async start(launch: Launch): Promise<void> {
    const roll = ({ movementX: x, movementY: y, pointerType }: PointerEvent) => {
      if (pointerType === 'mouse' && !this.paused && (x || y)) this.send({ type: 'roll', by: { x, y } });
    };
    if (launch.mode === 'play') addEventListener('pointermove', roll, { signal: this.disposal.signal });
    // A stage takes a mapping and a pause only once it has been started.
    await super.start(launch);
    this.send({ type: 'mapping', mapping: this.mapping });
    if (this.paused) this.pause(true);
  }

  override pause(paused: boolean): void {
    this.paused = paused;
    super.pause(paused);
  }

  override feed(input: GameInput): void {
    if (input.type === 'mapping') this.mapping = input.mapping;
    super.feed(input);
  }

  override fail(reason: Failure): void {
    super.fail(reason);
    this.closed();
  }

  protected override async assign(game: string): Promise<void> {
    await Promise.all([super.assign(game), this.earlier]);
    if (!this.disposal.signal.aborted) this.show(WEB_STAGE.page);
  }

  protected override stallSeconds(): number {
    const isStarting = !this.started.peek() || performance.now() < this.startingUntil;
    return Math.max(super.stallSeconds(), LEAST_STALL[isStarting ? 'starting' : 'playing']);
  }

  protected override receive(message: FromStage): void {
    if (message.type === 'started' && !this.started.peek()) this.bePatientFor(FIRST_MOMENTS_MS);
    else if (message.type === 'compiling' && !this.compiled) {
      this.compiled = true;
      this.bePatientFor(ENGINE_START_MS);
    } else if (message.type === 'hints') this.hasHints = true;
    else if (message.type === 'panel' && !this.disposal.signal.aborted) this.hint(message.use);
    else if (message.type === 'closed') this.closed();
    else if (message.type === 'trouble' && this.troubles++ < MOST_TROUBLES)
      this.link.call.reportTrouble(this.manifest.id, message.text).catch(() => {});
    super.receive(message);
  }

  /** The frame stays a moment, unseen and paused, while the game's last changes go to the service. */
  protected override remove(): void {
    this.closing ??= new Promise<void>((resolve) => {
      this.closed = resolve;
      if (!this.started.peek()) return resolve();
      this.frame.style.visibility = 'hidden';
      this.pause(true);
      this.send({ type: 'close' });
      setTimeout(resolve, CLOSE_WITHIN_MS);
    }).then(() => {
      if (this.frame.isConnected) this.forget();
      super.remove();
    });
  }

  private bePatientFor(ms: number): void {
    this.startingUntil = Math.max(this.startingUntil, performance.now() + ms);
  }

  private hint(use: PanelUse): void {
    if (!this.hasHints) this.events.emit('report', { type: 'hints', hints: keyHints(this.mapping, use) });
  }

  /** The answer has no page, so this needs nothing of the game's process, which may be hung. */
  private forget(): void {
    const frame = Object.assign(document.createElement('iframe'), {
      hidden: true,
      src: this.origin + WEB_STAGE.forget,
    });
    document.body.append(frame);
    setTimeout(() => frame.remove(), FORGET_WITHIN_MS);
  }
}
