import type { Manifest } from '#schemas/generated/manifest.ts';
import type { PointerAction } from '../input/controls.ts';
import type { FromStage, Launch, ToStage } from '../protocol/stage.ts';
import { Speaker, type Volume } from '../sound/speaker.ts';
import type { GameRun, LoadedGame } from './engine.ts';
import { GameClock } from './game-clock.ts';
import { StageCabinet } from './stage-cabinet.ts';

/** A game from its first frame until the stage is thrown away. */
export class RunningGame {
  readonly cabinet: StageCabinet;
  private readonly speaker = new Speaker();
  private readonly clock = new GameClock(() => this.run.redraw());
  private readonly run: GameRun;

  constructor(
    game: LoadedGame,
    manifest: Manifest,
    launch: Launch,
    private readonly send: (message: FromStage) => void,
  ) {
    this.cabinet = new StageCabinet(manifest, launch, send, this.clock, this.speaker, () => this.run.redraw());
    this.run = game.run(this.cabinet, (stack) => send({ type: 'failed', stack }));
    this.setVolume(launch.volume);
  }

  begin(): void {
    this.run.begin(() => this.send({ type: 'started' }));
  }

  receive(message: ToStage): void {
    const { controls, events } = this.cabinet;
    if (message.type === 'control') controls.receive(message.event);
    else if (message.type === 'pointer') this.point(message.action);
    else if (message.type === 'command') events.emit('command', message.id);
    else if (message.type === 'credit') events.emit('credit', message.granted);
    else if (message.type === 'join') this.cabinet.seat(message.players);
    else if (message.type === 'pause') this.setPaused(message.paused);
    else if (message.type === 'volume') this.setVolume(message.volume);
    else this.run.receive?.(message);
    this.run.redraw();
  }

  private point(action: PointerAction): void {
    const { controls } = this.cabinet;
    if (controls.admitsPointer(action)) controls.receivePointer(this.run.inGame(action));
  }

  private setPaused(paused: boolean): void {
    if (paused) this.cabinet.controls.releaseAll();
    for (const part of [this.clock, this.run, this.speaker]) part.setPaused(paused);
  }

  private setVolume(volume: Volume): void {
    for (const part of [this.speaker, this.run]) part.setVolume(volume);
  }
}
