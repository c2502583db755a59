import type { Player } from '../../input/controls.ts';
import type { Point } from '../../input/pointer.ts';
import type { Cabinet, GameControl } from '../../sdk/cabinet.ts';
import type { HeldControls, Switch } from '../held-controls.ts';
import type { GamePages } from './game-pages.ts';

const BUTTONS_PLUGIN = '@rcade/input-classic';
const SPINNERS_PLUGIN = '@rcade/input-spinners';
const BUTTONS: readonly GameControl[] = ['up', 'down', 'left', 'right', 'a', 'b'];
const STEPS_PER_TURN = 64;
/** A held control turns a spinner one step this often, which is about a turn a second. */
const STEP_MS = 16;
/** Of a mouse or trackball. Arcade spinners give from 256 to 1,200 counts a turn. */
const COUNTS_PER_STEP = 8;

interface Hooks {
  stickSpins(): boolean;
  onUse(): void;
}

/**
 * Plays the part of the RCade cabinet, for games that were made for it. Such a game asks its parent window for a
 * plugin by name, and gets a port that carries the plugin's messages.
 */
export class Rcade {
  private readonly ports: { readonly plugin: string; readonly port: MessagePort }[] = [];
  private counts = { x: 0, y: 0 };
  private stopSpinning?: () => void;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly pages: GamePages,
    private readonly held: HeldControls,
    private readonly hooks: Hooks,
  ) {
    held.events.on('press', (press) => press.repeat || this.report(press, true));
    held.events.on('release', (release) => this.report(release, false));
    addEventListener('message', ({ data, source }) => {
      if (data?.type === 'acquire_plugin_channel' && source !== parent) this.open(data);
    });
    // A game that quits then loops for ever, on this same thread, so its message would never be delivered.
    window.postMessage = new Proxy(window.postMessage, {
      apply(post, self, values) {
        if (values[0]?.type !== 'quit') return Reflect.apply(post, self, values);
        cabinet.finish();
        throw new Error('The game has quit.');
      },
    });
  }

  get readsButtons(): boolean {
    return this.ports.some(({ plugin }) => plugin === BUTTONS_PLUGIN);
  }

  /** A mouse's two axes are the two spinners, as encoders for a pair of them report. */
  roll(by: Point): void {
    const [x, y] = [this.counts.x + by.x, this.counts.y + by.y];
    this.counts = { x: x % COUNTS_PER_STEP, y: y % COUNTS_PER_STEP };
    this.spin(Math.trunc(x / COUNTS_PER_STEP), this.cabinet.players > 1 ? Math.trunc(y / COUNTS_PER_STEP) : 0);
  }

  /** A plugin that the cabinet lacks, such as the marquee, gets a port too, so that the game does not wait for it. */
  private open({ nonce, channel }: { nonce: unknown; channel?: { name?: unknown } }): void {
    const plugin = String(channel?.name);
    for (const page of this.pages.all) {
      const { port1: port, port2 } = new MessageChannel();
      port.onmessage = ({ data }) =>
        data?._nonce && port.postMessage({ _nonce: data._nonce, step_resolution: STEPS_PER_TURN });
      const opened = { plugin, port };
      this.ports.push(opened);
      page.window.addEventListener('pagehide', () => this.ports.splice(this.ports.indexOf(opened), 1));
      const answer = { type: 'plugin_channel', nonce, channel: { name: plugin, version: '1.0.0' } };
      page.window.postMessage(answer, origin, [port2]);
    }
    this.hooks.onUse();
  }

  private send(to: string, message: object): void {
    for (const { plugin, port } of this.ports) if (plugin === to) port.postMessage(message);
  }

  private report({ player, control }: Switch, pressed: boolean): void {
    if (player > 2) return;
    if (BUTTONS.includes(control))
      this.send(BUTTONS_PLUGIN, { type: 'button', player, button: control.toUpperCase(), pressed });
    if (control === 'start') {
      const button = this.cabinet.players > 1 && player === 2 ? 'TWO_PLAYER' : 'ONE_PLAYER';
      this.send(BUTTONS_PLUGIN, { type: 'system', player: 0, button, pressed });
    }
    this.keepSpinning();
  }

  private wayOf(player: Player): number {
    const way = (back: GameControl, on: GameControl) =>
      Number(this.held.has(player, on)) - Number(this.held.has(player, back));
    return way('c', 'd') || (this.hooks.stickSpins() ? way('left', 'right') : 0);
  }

  private keepSpinning(): void {
    const step = () => this.spin(this.wayOf(1), this.wayOf(2));
    if (!(this.wayOf(1) || this.wayOf(2)) || !this.ports.some(({ plugin }) => plugin === SPINNERS_PLUGIN)) {
      this.stopSpinning?.();
      this.stopSpinning = undefined;
    } else if (!this.stopSpinning) {
      step();
      this.stopSpinning = this.cabinet.clock.every(STEP_MS, step);
    }
  }

  private spin(first: number, second: number): void {
    if (first || second)
      this.send(SPINNERS_PLUGIN, { type: 'spinners', spinner1_step_delta: first, spinner2_step_delta: second });
  }
}
