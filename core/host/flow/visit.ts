import { effect, signal } from '@preact/signals';
import type { ControlEvent, Player, PointerAction } from '../../input/controls.ts';
import type { Ending } from '../../protocol/money.ts';
import type { ReportedScore } from '../../protocol/scores.ts';
import { messageOf } from '../../refusal.ts';
import type { ButtonHints } from '../../sdk/cabinet.ts';
import type { InputService } from '../input/input-service.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { GameReport, Run } from '../runners/runner.ts';
import type { Notices } from '../ui/notices.ts';
import type { Sounds } from '../ui/sounds.ts';
import type { GameChoice } from './game-choice.ts';
import { VisitRecords } from './visit-records.ts';

/** Why the game is paused, which decides what covers it. */
export type Interruption =
  | { readonly kind: 'menu' | 'quit' | 'idle' }
  | { readonly kind: 'command'; readonly id: string }
  | { readonly kind: 'credit'; readonly question: string };

export interface VisitEnd {
  readonly ending: Ending;
  readonly headline: string | undefined;
  readonly scores: readonly ReportedScore[];
}

/** One paid-for stay in one game. */
export class Visit {
  readonly interruption = signal<Interruption | null>(null);
  readonly hints;
  readonly ended = signal<VisitEnd | null>(null);
  private readonly records: VisitRecords;
  private readonly startedAt = performance.now();
  private readonly cleanUps: (() => void)[] = [];
  private unansweredCredit: Interruption | null = null;
  private paying = false;
  private over = false;

  constructor(
    private readonly playId: string,
    readonly choice: GameChoice,
    readonly run: Run,
    private readonly link: ServiceLink,
    private readonly input: InputService,
    private readonly sounds: Sounds,
    private readonly notices: Notices,
  ) {
    this.hints = signal<ButtonHints>(choice.setup.manifest.buttons);
    this.records = new VisitRecords(choice, link, () =>
      notices.show('Sorry, that could not be saved. Please tell the staff.', 'bad'),
    );
  }

  get playing(): boolean {
    return !this.over && this.run.started.value && this.interruption.value === null;
  }

  start(): void {
    const { run } = this;
    run.start(this.choice.launch('play', this.sounds.volume.peek()));
    this.cleanUps.push(
      run.watch((message) => this.receive(message)),
      effect(() => run.setVolume(this.sounds.volume.value)),
      effect(() => this.input.rig.setInGame(this.playing)),
      effect(() => this.input.labels.share(this.playing && this.choice.players.peek() > 1)),
      effect(() => void (run.started.value && run.pause(this.interruption.value !== null))),
      effect(() => void (run.failure.value !== null && queueMicrotask(() => this.end('failed')))),
    );
  }

  control(event: ControlEvent): void {
    const player = this.seatOf(event.player);
    if (player) this.run.feed({ type: 'control', event: { ...event, player } });
  }

  point(action: PointerAction): void {
    const player = this.seatOf(action.player);
    if (player) this.run.feed({ type: 'pointer', action: { ...action, player } });
  }

  /** A key that the cabinet has not bound. */
  key(code: string): void {
    const { commands, quitKey } = this.choice.setup.manifest;
    const command = commands.find(({ key }) => key === code);
    if (code === quitKey) this.interrupt({ kind: 'quit' });
    else if (command?.confirm) this.interrupt({ kind: 'command', id: command.id });
    else if (command) this.command(command.id);
  }

  interrupt(interruption: Interruption | null): void {
    this.input.changeScreen();
    this.interruption.value = interruption;
  }

  resume(): void {
    this.interrupt(this.unansweredCredit);
  }

  command(id: string): void {
    this.resume();
    this.run.feed({ type: 'command', id });
  }

  /** Resolves to whether the credits covered it. While it is on its way, no other answer counts. */
  async payForMore(): Promise<boolean> {
    if (this.paying || !this.unansweredCredit) return false;
    this.paying = true;
    const paid = await this.link.call.extendPlay(this.playId, crypto.randomUUID()).catch(this.notices.showError);
    this.paying = false;
    if (paid) this.answerCredit(true);
    return paid === true;
  }

  answerCredit(granted: boolean): void {
    if (this.paying) return;
    this.unansweredCredit = null;
    if (this.interruption.peek()?.kind === 'credit') this.resume();
    this.run.feed({ type: 'credit', granted });
  }

  async end(ending: Ending, headline?: string): Promise<void> {
    if (this.over) return;
    this.over = true;
    for (const cleanUp of this.cleanUps) cleanUp();
    this.run.pause(true);
    this.input.rig.setInGame(false);
    this.input.labels.share(false);
    this.input.rig.reset();
    const seconds = Math.round((performance.now() - this.startedAt) / 1000);
    const { call } = this.link;
    await this.records.commit();
    await Promise.allSettled([
      call.endPlay(this.playId, { ending, seconds }),
      call.reportVisit(this.choice.listing.id, this.run.failure.peek()),
    ]);
    this.ended.value = { ending, headline, scores: this.records.recorded };
  }

  private seatOf(player: Player): Player | null {
    const players = this.choice.players.peek();
    return players === 1 ? 1 : player <= players ? player : null;
  }

  private receive(message: GameReport): void {
    try {
      if ('scores' in message) this.records.setStanding(message.scores);
      if (message.type === 'record') void this.records.commit();
      else if (message.type === 'finish') void this.end('finished', message.headline);
      else if (message.type === 'saves') this.records.save(message.json);
      else if (message.type === 'hints') this.hints.value = message.hints;
      else if (message.type === 'pointer') this.input.rig.override(message.player, message.setup);
      else if (message.type === 'pause' && this.playing) this.interrupt({ kind: 'menu' });
      else if (message.type === 'credit') this.askForCredit(message.question);
    } catch (error) {
      this.run.fail(messageOf(error));
    }
  }

  private askForCredit(question: string): void {
    this.unansweredCredit = { kind: 'credit', question };
    if (this.choice.price.peek() === 0) void this.payForMore().then((paid) => paid || this.answerCredit(false));
    else if (this.interruption.peek() === null) this.resume();
  }
}
