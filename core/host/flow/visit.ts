import { computed, effect, signal } from '@preact/signals';
import { type ControlEvent, type Player, type PointerAction, seatAmong } from '../../input/controls.ts';
import { text } from '../../messages/text.ts';
import type { ReportedScore } from '../../protocol/scores.ts';
import type { Ending } from '../../protocol/visits.ts';
import { messageOf } from '../../refusal.ts';
import type { ButtonHints } from '../../sdk/cabinet.ts';
import type { InputService } from '../input/input-service.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { GameReport, Run } from '../runners/runner.ts';
import type { Notices } from '../ui/notices.ts';
import type { Sounds } from '../ui/sounds.ts';
import type { GameChoice } from './game-choice.ts';
import { StartHold } from './start-hold.ts';
import { VisitAccount } from './visit-account.ts';
import { type Interruption, VisitPauses } from './visit-pauses.ts';
import { VisitRecords } from './visit-records.ts';
import { VisitSales } from './visit-sales.ts';

export interface VisitEnd {
  readonly ending: Ending;
  readonly headline: string | undefined;
  readonly scores: readonly ReportedScore[];
  /** In credits. */
  readonly refunded: number;
}

/** The players' side of one paid stay in one game: it feeds the run, and acts on what the run reports. */
export class Visit {
  readonly pauses = new VisitPauses(() => {
    this.startHold.cancel();
    this.input.changeScreen();
  });
  readonly interruption = this.pauses.top;
  readonly startHold = new StartHold(() => this.interrupt({ kind: 'menu' }));
  readonly hints;
  /** Whether the stick is a pointer, in a game where the players can choose. */
  readonly stickPoints = signal<boolean | null>(null);
  readonly account;
  readonly sales;
  readonly ended = signal<VisitEnd | null>(null);
  private readonly records;
  private readonly cleanUps: (() => void)[] = [];
  private over = false;

  constructor(
    playId: string,
    readonly choice: GameChoice,
    readonly run: Run,
    private readonly link: ServiceLink,
    private readonly input: InputService,
    private readonly sounds: Sounds,
    notices: Notices,
  ) {
    this.hints = signal<ButtonHints>(choice.setup.manifest.buttons);
    this.account = new VisitAccount(playId, link, notices);
    this.records = new VisitRecords(playId, choice, link, () => notices.show(text('visit-not-saved'), 'bad'));
    this.sales = new VisitSales(this.account, this.pauses, notices, {
      answerCredit: (granted) => {
        if (granted) this.records.paidAgain();
        run.feed({ type: 'credit', granted });
      },
      seat: (players) => {
        choice.setPlayers(players);
        run.feed({ type: 'join', players });
      },
      outOfTime: () => void this.end('finished', text('visit-time-over')),
    });
  }

  get playing(): boolean {
    return !this.over && this.run.started.value && this.interruption.value === null;
  }

  start(): void {
    const { run } = this;
    const paused = computed(() => this.interruption.value !== null);
    const playing = computed(() => this.playing);
    run.start(this.choice.launch('play', this.sounds.volume.peek()));
    this.cleanUps.push(
      run.watch((report) => this.receive(report)),
      this.account.open(() => playing.value),
      this.sales.open(),
      effect(() => run.setVolume(this.sounds.volume.value)),
      effect(() => this.input.rig.setInGame(playing.value)),
      effect(() => this.input.labels.share(playing.value && this.choice.players.value > 1)),
      effect(() => void (run.started.value && run.pause(paused.value))),
      effect(() => void (run.failure.value !== null && queueMicrotask(() => this.end('failed')))),
    );
  }

  /** Whether a control is the game's. The others are the cabinet's. */
  takes({ control, player }: ControlEvent): boolean {
    if (control !== 'start') return control !== 'pause' && control !== 'option';
    return this.choice.setup.manifest.startButton === 'game' && !this.sales.hasSeatFor(player);
  }

  control(event: ControlEvent): void {
    if (event.control === 'start') this.startHold.accept(event);
    const player = this.seatOf(event.player);
    if (!player) return;
    if (event.phase === 'press') this.records.playedOn();
    this.run.feed({ type: 'control', event: { ...event, player } });
  }

  point(action: PointerAction): void {
    const player = this.seatOf(action.player);
    if (!player) return;
    if (action.phase === 'down') this.records.playedOn();
    this.run.feed({ type: 'pointer', action: { ...action, player } });
  }

  /** A key that the cabinet has not bound. */
  key(code: string): void {
    const { commands, quitKey } = this.choice.setup.manifest;
    const command = commands.find(({ key }) => key === code);
    if (code === quitKey) this.interrupt({ kind: 'quit' });
    else if (command?.confirm) this.interrupt({ kind: 'command', id: command.id });
    else if (command) this.command(command.id);
  }

  interrupt(interruption: Interruption): void {
    this.pauses.show(interruption);
  }

  command(id: string): void {
    this.pauses.resume();
    this.run.feed({ type: 'command', id });
  }

  async end(ending: Ending, headline?: string): Promise<void> {
    if (this.over) return;
    this.over = true;
    for (const cleanUp of this.cleanUps) cleanUp();
    this.startHold.cancel();
    this.run.pause(true);
    this.input.rig.setInGame(false);
    this.input.labels.share(false);
    this.input.rig.reset();
    const { records } = this;
    await (ending === 'failed' ? records.stored : records.commit());
    const [refunded] = await Promise.all([
      this.account.close(ending),
      this.link.call.reportVisit(this.choice.listing.id, this.run.failure.peek()).catch(() => {}),
    ]);
    // A game that is refunded whole was not played, and so leaves no score.
    if (refunded === 0 || records.continued) await records.commit();
    this.ended.value = { ending, headline, scores: records.recorded, refunded };
  }

  private seatOf(player: Player): Player | null {
    return seatAmong(this.choice.players.peek(), player);
  }

  private receive(report: GameReport): void {
    try {
      if ('scores' in report) this.records.setStanding(report.scores);
      if (report.type === 'record') void this.records.commit();
      else if (report.type === 'finish') void this.end('finished', report.headline);
      else if (report.type === 'saves') this.records.save(report.json);
      else if (report.type === 'hints') this.hints.value = report.hints;
      else if (report.type === 'panel')
        this.stickPoints.value = report.use === 'direct' ? null : report.use === 'pointer';
      else if (report.type === 'pointer') this.input.rig.override(report.player, report.setup);
      else if (report.type === 'pause' && this.playing) this.interrupt({ kind: 'menu' });
      else if (report.type === 'credit') this.sales.askForCredit(report.question);
    } catch (error) {
      this.run.fail(messageOf(error));
    }
  }
}
