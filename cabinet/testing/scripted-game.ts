import { PLAYER_CONTROLS, type Player } from '#core/input/controls.ts';
import type { FromStage, Launch, ToStage } from '#core/protocol/stage.ts';
import { messageOf } from '#core/refusal.ts';
import type { ButtonHints } from '#core/sdk/cabinet.ts';
import type { Score } from '#core/sdk/rules/score.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { stackInSource } from '../library/source-stack.ts';
import { suggest } from '../validation/explain.ts';
import type { ControlName, PlayedGame } from './api.ts';
import { type HeadlessStage, PATIENCE_MS } from './headless-stage.ts';

/** The fake clock's animation frames are this far apart. */
const FRAME_MS = 16;
const GAME_CONTROLS = PLAYER_CONTROLS.filter((control) => !['pause', 'option'].includes(control));

export class ScriptedGame<State> implements PlayedGame<State> {
  readonly scores: Score[] = [];
  standing: Score[] = [];
  hints: ButtonHints;
  storage: Record<string, unknown>;
  question: string | null = null;
  finished = false;
  headline: string | null = null;
  private readonly heard = new Set<FromStage['type']>();
  private players: number;
  private failure: Error | null = null;

  constructor(
    private readonly stage: HeadlessStage,
    private readonly manifest: Manifest,
    private readonly launch: Launch,
  ) {
    this.players = launch.players;
    this.hints = manifest.buttons;
    this.storage = launch.saves;
  }

  async start(): Promise<void> {
    await this.sendAndAwait({ type: 'load', manifest: this.manifest, saves: this.launch.saves }, 'loaded');
    // Starting on a frame makes every run the same.
    await this.advance(FRAME_MS - ((await this.stage.page.evaluate<number>('performance.now()')) % FRAME_MS));
    await this.sendAndAwait({ type: 'start', launch: this.launch }, 'started');
  }

  async press(...controls: ControlName[]): Promise<void> {
    for (const control of controls) {
      await this.hold(control);
      await this.advance(FRAME_MS);
      await this.release(control);
    }
  }

  async hold(...controls: ControlName[]): Promise<void> {
    await this.send(...controls.map((name) => this.controlMessage(name, 'press')));
  }

  async release(...controls: ControlName[]): Promise<void> {
    await this.send(...controls.map((name) => this.controlMessage(name, 'release')));
  }

  async click(x: number, y: number, pointer = {}): Promise<void> {
    const { width = 1, height = 1 } = this.stage.page.viewportSize() ?? {};
    const action = { player: 1, button: 'primary', source: 'mouse', ...pointer, x: x / width, y: y / height } as const;
    for (const phase of ['move', 'down', 'up'] as const)
      await this.send({ type: 'pointer', action: { ...action, phase } });
    await this.advance(FRAME_MS);
  }

  async command(id: string): Promise<void> {
    const ids = this.manifest.commands.map((command) => command.id);
    if (!ids.includes(id)) throw new Error(`The manifest has no command "${id}". ${suggest(id, ids)}`);
    await this.send({ type: 'command', id });
  }

  async join(): Promise<void> {
    if (!this.manifest.joinInPlay) throw new Error('Nobody can join until the manifest has "joinInPlay": true.');
    if (this.players >= this.manifest.players.max) throw new Error(`All ${this.players} seats are taken.`);
    await this.send({ type: 'join', players: ++this.players as Player });
  }

  async answerCredit(granted: boolean): Promise<void> {
    this.question = null;
    await this.send({ type: 'credit', granted });
  }

  async advance(milliseconds: number): Promise<void> {
    // The fake clock passes on what a timer or a frame throws.
    await this.stage.page.clock.runFor(milliseconds).catch((error) => this.fail(messageOf(error)));
    await this.send();
  }

  async inspect(): Promise<State> {
    await this.send();
    return this.stage.page.evaluate('inspectGame()');
  }

  async screenshot(file: string): Promise<void> {
    await this.stage.page.screenshot({ path: file });
  }

  close(): Promise<void> {
    return this.stage.close();
  }

  private controlMessage(name: ControlName, phase: 'press' | 'release'): ToStage {
    const [, player = 1, written = ''] = /^(?:p([1-4])\.)?(.*)$/.exec(name) ?? [];
    const control = GAME_CONTROLS.find((known) => known === written);
    if (!control) throw new Error(`There is no control "${name}". ${suggest(written, GAME_CONTROLS)}`);
    if (control === 'start' && this.manifest.startButton !== 'game')
      throw new Error('Start reaches a game only when its manifest has "startButton": "game".');
    if (Number(player) > this.players) throw new Error(`Player ${player} is not playing. Pass "players".`);
    return { type: 'control', event: { player: Number(player) as Player, control, phase } };
  }

  private async sendAndAwait(message: ToStage, answer: FromStage['type']): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    await this.send(message);
    while (!this.heard.has(answer)) {
      if (Date.now() > deadline) this.fail('The game never finished loading.');
      await this.advance(FRAME_MS);
    }
  }

  private async send(...messages: ToStage[]): Promise<void> {
    for (const message of this.failure ? [] : await this.stage.exchange(messages)) this.receive(message);
    if (this.failure) throw this.failure;
    if (this.question !== null && this.launch.freePlay) await this.answerCredit(true);
  }

  /** As on a cabinet, nothing counts after `finish`. */
  private receive(message: FromStage): void {
    if (this.finished) return;
    this.heard.add(message.type);
    if ('scores' in message) this.takeScores(message.scores, message.type !== 'standing');
    if (message.type === 'failed') this.fail(message.stack);
    else if (message.type === 'printed') console.log(message.lines.join('\n'));
    else if (message.type === 'hints') this.hints = message.hints;
    else if (message.type === 'saves') this.storage = JSON.parse(message.json);
    else if (message.type === 'credit') this.question = message.question;
    else if (message.type === 'finish') [this.finished, this.headline] = [true, message.headline ?? null];
  }

  private takeScores(scores: Score[], final: boolean): void {
    this.standing = final ? [] : scores;
    if (final) this.scores.push(...scores);
  }

  private fail(stack: string): void {
    if (!this.finished) this.failure ??= new Error(`The game failed. ${stackInSource(stack, this.stage.folder)}`);
  }
}
