import { computed, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import { options } from 'preact';
import {
  type ActionButton,
  isDirection,
  PLAYER_CONTROLS,
  type Player,
  type PlayerControl,
} from '../../input/controls.ts';
import { DoublePressGuard, type Press } from '../../input/double-press.ts';
import type { Sounds } from './sounds.ts';

/** `next` is the Service button: the one way to move when there is no stick. `spare` is a button with no job. */
export type Intent = PlayerControl | 'next' | 'spare';

/** What "press any button" means. */
export const ANY_BUTTON: readonly Intent[] = [...PLAYER_CONTROLS, 'spare'];

export interface IntentEvent {
  readonly player: Player;
  /** How many times the control has repeated since it was pressed. */
  readonly repeats: number;
}

/** A handler that returns false has refused. */
export type Handlers = { readonly [Name in Intent]?: ((event: IntentEvent) => unknown) | undefined };
export type Hints = { readonly [Name in 'stick' | 'next' | ActionButton | 'start' | 'pause']?: string | undefined };

export interface Layer {
  /** The layer that was made last gets the controls. */
  readonly order: number;
  readonly handlers: Handlers;
  readonly hints: Hints;
}

const STANDS_IN_FOR: Partial<Record<Intent, Intent>> = { start: 'a', option: 'b', next: 'down' };

let pendingRender: (() => void) | undefined;

function renderNow(): void {
  const render = pendingRender;
  pendingRender = undefined;
  render?.();
}

/** The stack of things that can take the controls. Only the top one does. */
export class Layers {
  readonly events = createNanoEvents<{ doubled(press: Press): void }>();
  /** True while the coin-door buttons are the ones in use. */
  readonly doorButtons = signal(false);
  private readonly all = signal<readonly Layer[]>([]);
  readonly top = computed(() => this.all.value.at(-1));
  /** When each player's own stick or buttons were last used, by `performance.now()`. */
  readonly lastUsed = new Map<Player, number>();
  private readonly guard = new DoublePressGuard();
  private lastPressedLayer?: number;

  constructor(private readonly sounds: Sounds) {
    options.debounceRendering = (render) => {
      pendingRender = render;
      queueMicrotask(renderNow);
    };
  }

  add(layer: Layer): () => void {
    this.all.value = [...this.all.peek(), layer].sort((a, b) => a.order - b.order);
    return () => {
      this.all.value = this.all.peek().filter((other) => other !== layer);
    };
  }

  /** False for a press that only repeats the one which brought up this layer. Every press is shown to it. */
  admits(press: Press): boolean {
    const layer = this.top.peek()?.order;
    if (layer !== this.lastPressedLayer) this.screenChanged();
    this.lastPressedLayer = layer;
    if (!press.at) this.lastUsed.set(press.player, performance.now());
    const admitted = this.guard.admits(press);
    if (!admitted) this.events.emit('doubled', press);
    return admitted;
  }

  /** For a layer that stays while its buttons change their meaning, as when it turns a page. */
  screenChanged(player?: Player): void {
    this.guard.screenChanged(player);
  }

  dispatch(wanted: Intent, event: IntentEvent = { player: 1, repeats: 0 }): void {
    const handlers = this.top.peek()?.handlers ?? {};
    const intent = handlers[wanted] ? wanted : STANDS_IN_FOR[wanted];
    const handler = intent && handlers[intent];
    if (handler) this.act(intent, () => handler(event));
  }

  /** Does something as though a control had asked for it, as for a click. */
  act(intent: Intent, action: () => unknown): void {
    const refused = action() === false;
    // Two presses can arrive in one task, and the second must meet the screen that the first has made.
    renderNow();
    const moves = isDirection(intent) || intent === 'next';
    this.sounds.play(refused ? 'refuse' : moves ? 'move' : intent === 'b' ? 'back' : 'accept');
  }
}
