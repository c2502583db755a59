import { createNanoEvents } from 'nanoevents';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { PLAYERS, type Player } from '../input/controls.ts';
import { checked, checkScores, type FromStage, type Launch } from '../protocol/stage.ts';
import type { Cabinet, Sound } from '../sdk/cabinet.ts';
import { Random } from '../sdk/rules/random.ts';
import type { Outcome, Score } from '../sdk/rules/score.ts';
import type { Cancel, Clock } from '../sdk/rules/time.ts';
import { GameControls } from './game-controls.ts';
import { GameSaves } from './game-saves.ts';

/** The cabinet as a game sees it. */
export class StageCabinet implements Cabinet {
  readonly mode;
  readonly keepsStorage;
  players;
  readonly freePlay;
  readonly options;
  readonly settings;
  readonly content;
  readonly seed;
  readonly random;
  readonly controls;
  readonly storage;
  readonly events = createNanoEvents<{
    command(id: string): void;
    credit(granted: boolean): void;
    join(player: Player): void;
  }>();
  private creditAnswer: Promise<boolean> | null = null;

  constructor(
    private readonly manifest: Manifest,
    launch: Launch,
    private readonly post: (message: FromStage) => void,
    readonly clock: Clock,
    readonly sound: Sound,
    readonly redraw: () => void,
  ) {
    this.mode = launch.mode;
    this.keepsStorage = launch.mode === 'play' && !launch.isTrial;
    this.players = launch.players;
    this.freePlay = launch.freePlay;
    this.options = launch.options;
    this.settings = launch.settings;
    this.content = launch.content;
    this.seed = launch.seed;
    this.random = new Random(launch.seed);
    this.controls = new GameControls((message) => this.send(message));
    this.storage = new GameSaves(launch.saves, (json) => post({ type: 'saves', json }));
  }

  onCommand(listener: (id: string) => void): Cancel {
    return this.events.on('command', listener);
  }

  onJoin(listener: (player: Player) => void): Cancel {
    return this.events.on('join', listener);
  }

  seat(player: Player): void {
    this.players = player;
    this.events.emit('join', player);
  }

  pause(): void {
    this.send({ type: 'pause' });
  }

  requestCredit(question: string): Promise<boolean> {
    this.creditAnswer ??= new Promise((resolve) => {
      const stop = this.events.on('credit', (granted) => {
        stop();
        this.creditAnswer = null;
        resolve(granted);
      });
      this.send({ type: 'credit', question });
    });
    return this.creditAnswer;
  }

  record(scores: readonly Score[]): void {
    this.send({ type: 'record', scores: [...scores] });
  }

  setStanding(scores: readonly Score[]): void {
    this.send({ type: 'standing', scores: [...scores] });
  }

  finish({ headline, scores = [] }: Outcome = {}): void {
    this.storage.flush();
    this.send({ type: 'finish', headline, scores: [...scores] });
  }

  gameOver(...scores: readonly (number | string)[]): void {
    const table = this.manifest.scores?.tables[0]?.id;
    const scored = PLAYERS.slice(0, Math.min(scores.length, this.players));
    this.finish({
      scores: table
        ? scored
            .map((player) => ({ player, table, score: Number(scores[player - 1]) }))
            .filter(({ score }) => Number.isFinite(score))
        : [],
    });
  }

  /** The host checks every message too. A mistake that is found here has the game's own line in its stack. */
  private send(written: FromStage): void {
    const message = checked(written);
    if (message.type === 'failed') throw new Error(message.stack);
    if ('scores' in message) checkScores(message.scores, this.manifest, this.players);
    this.post(message);
  }
}
