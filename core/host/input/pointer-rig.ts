import { signal } from '@preact/signals';
import {
  type ControlEvent,
  PLAYERS,
  type Player,
  type PointerAction,
  type PointerSetup,
} from '../../input/controls.ts';
import type { Size } from '../../input/pointer.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { type MouseAction, MouseSource } from './mouse-source.ts';
import { PlayerPointer, type Steering } from './player-pointer.ts';
import { TrackballSource } from './trackball-source.ts';

/** The four pointers, and who moves each with what. */
export class PointerRig {
  readonly pointers: readonly PlayerPointer[];
  private readonly overrides = signal<Partial<Record<Player, PointerSetup>>>({});
  private readonly inGame = signal(false);
  private screen?: HTMLElement;

  constructor(
    private readonly link: ServiceLink,
    emit: (action: PointerAction) => void,
  ) {
    const size = (): Size => ({ width: this.screen?.offsetWidth || 1, height: this.screen?.offsetHeight || 1 });
    this.pointers = PLAYERS.map((player) => new PlayerPointer(player, () => this.steering(player), size, emit));
  }

  start(screen: HTMLElement): void {
    this.screen = screen;
    const point = (action: MouseAction) => this.pointers[this.mousePlayer() - 1]?.point(action);
    new MouseSource(this.link, screen).start(point);
    new TrackballSource(this.link, screen, point).start();
  }

  /** Returns true if a pointer took the control. */
  steer(event: ControlEvent): boolean {
    return this.pointers[event.player - 1]?.steer(event) ?? false;
  }

  override(player: Player, setup: PointerSetup): void {
    this.overrides.value = { ...this.overrides.value, [player]: { ...this.overrides.value[player], ...setup } };
    const pointer = this.pointers[player - 1];
    if (pointer && setup.startY !== undefined) pointer.at.value = { x: 0.5, y: setup.startY };
  }

  reset(): void {
    this.overrides.value = {};
    this.halt();
  }

  /** Sets one game's overrides aside for another's. The function that it returns puts them back. */
  borrow(): () => void {
    const lent = this.overrides.peek();
    this.reset();
    return () => {
      this.overrides.value = lent;
    };
  }

  setInGame(inGame: boolean): void {
    this.inGame.value = inGame;
    if (!inGame) this.halt();
  }

  halt(): void {
    for (const pointer of this.pointers) pointer.halt();
  }

  mousePlayer(): Player {
    return PLAYERS.find((player) => this.overrides.value[player]?.mouse) ?? (this.settings.mousePlayer as Player);
  }

  private get settings() {
    return this.link.topics.settings.value.input.pointers;
  }

  /** Menus get the stick as a stick and the mouse at full speed. */
  private steering(player: Player): Steering {
    const usual = this.settings[`p${player}`];
    const game = this.overrides.value[player] ?? {};
    return {
      stick: this.inGame.value && (game.stick ?? usual.stick),
      limitMouse: this.inGame.value && (game.limitMouse ?? usual.limitMouse),
      speedX: game.speedX ?? usual.speedX,
      speedY: game.speedY ?? usual.speedY,
    };
  }
}
