import { PLAYERS, type Player, type PointerAction } from '../../input/controls.ts';
import type { Point } from '../../input/pointer.ts';
import { actionsOf, isMapped, type Mapping } from '../../protocol/key-map.ts';
import type { PanelUse } from '../../protocol/stage.ts';
import type { Cabinet, Press } from '../../sdk/cabinet.ts';
import type { PadSource } from '../gamepads.ts';
import { HeldControls, type Switch } from '../held-controls.ts';
import type { KeyPhase } from './bridge.ts';
import type { GamePages } from './game-pages.ts';
import { Rcade } from './rcade.ts';

const CLICKS: Readonly<Record<string, PointerAction['button']>> = { Click: 'primary', RightClick: 'secondary' };
/** A pointer that has lain still this long is no longer aimed at anything. */
const AIM_LASTS_MS = 10_000;

/** Turns the panel into whatever a game listens to: keys, gamepads, clicks or RCade's plugins. */
export class Panel {
  readonly pads: PadSource = {
    count: () => (this.mapping.gamepad !== false && !this.rcade.readsButtons ? this.cabinet.players : 0),
    isHeld: (player, control) => this.held.has(player, control),
  };
  private readonly held;
  private readonly rcade;
  /** What each held control did when it was pressed, which a new mapping must not change. */
  private readonly acting = new Map<string, readonly string[]>();
  private aim?: Point & { time: number };
  /** What a player or the game has said that the stick is to be. */
  private stickPoints?: boolean | 'as the game says';
  private pointing?: string;
  private paused = false;

  constructor(
    private mapping: Mapping,
    private readonly cabinet: Cabinet,
    private readonly pages: GamePages,
    private readonly placeToClick: () => Point,
    private readonly onUse: (use: PanelUse) => void,
  ) {
    this.held = new HeldControls(cabinet.controls);
    this.rcade = new Rcade(cabinet, pages, this.held, {
      stickSpins: () => this.mapping.stickSpins !== false,
      onUse: () => this.chooseStick(),
    });
    this.held.events.on('press', (press) => this.press(press));
    this.held.events.on('release', (release) => this.release(release));
    cabinet.controls.onPointer((action) => {
      this.aim = { x: action.x, y: action.y, time: cabinet.clock.now() };
      pages.point(action);
    });
    cabinet.onJoin(() => this.chooseStick());
  }

  setMapping(mapping: Mapping): void {
    this.mapping = mapping;
    this.pointing = undefined;
    if (this.stickPoints !== 'as the game says') this.stickPoints = undefined;
    this.chooseStick();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.held.releaseAll();
  }

  roll(by: Point): void {
    for (const page of this.pages.all) page.roll(by);
    this.rcade.roll(by);
  }

  setStickPoints(points: boolean | 'as the game says'): void {
    this.stickPoints = points;
    this.pointing = undefined;
    this.chooseStick();
  }

  /** Left to itself, the stick is a pointer for as long as the game has asked for clicks and nothing else. */
  chooseStick(): void {
    const { use } = this;
    const pointing = `${use} for ${this.cabinet.players}`;
    if (pointing === this.pointing) return;
    this.pointing = pointing;
    this.onUse(use);
    if (this.stickPoints === 'as the game says') return;
    for (const player of PLAYERS.slice(0, this.cabinet.players))
      this.cabinet.controls.setPointer(player, { stick: this.points });
  }

  private get use(): PanelUse {
    if (this.stickPoints === 'as the game says') return 'direct';
    if (this.points) return 'pointer';
    const wantsKeys = this.stickPoints === false || this.pages.all.some((page) => page.wants().keys);
    return wantsKeys && !this.rcade.readsButtons ? 'keys' : 'direct';
  }

  private get points(): boolean {
    if (typeof this.stickPoints === 'boolean') return this.stickPoints;
    const { stick = 'auto' } = this.mapping;
    if (stick !== 'auto') return stick === 'pointer';
    const wants = this.pages.all.map((page) => page.wants());
    return (
      !this.rcade.readsButtons &&
      wants.some(({ pointer }) => pointer) &&
      !wants.some(({ keys, direct }) => keys || direct)
    );
  }

  private actionsOf(player: Player, control: string): string[] {
    if (!isMapped(control)) return /^\d$/.test(control) ? [`Digit${control}`] : [];
    // RCade's games often take keys too, for trying them on a laptop, and would then act twice.
    if (this.rcade.readsButtons && !this.mapping.keys?.[`p${player}`]?.[control]) return [];
    return actionsOf(this.mapping.keys, player, control);
  }

  private press({ player, control, repeat }: Press): void {
    const name = `${player}.${control}`;
    if (repeat) {
      for (const action of this.acting.get(name) ?? []) if (!CLICKS[action]) this.act(action, 'repeat');
      return;
    }
    for (const page of this.pages.all) page.announcePad(player);
    const actions = this.actionsOf(player, control);
    const fresh = actions.filter((action) => !this.isActing(action));
    this.acting.set(name, actions);
    // Start may be the beginning of the hold that pauses, so it clicks only when it is let go.
    const clicked = fresh.filter((action) => !(control === 'start' && CLICKS[action]) && this.act(action, 'press'));
    if (clicked.length > 0)
      this.acting.set(
        name,
        actions.filter((action) => !CLICKS[action]),
      );
  }

  private release({ player, control }: Switch): void {
    const actions = this.acting.get(`${player}.${control}`) ?? [];
    this.acting.delete(`${player}.${control}`);
    for (const action of actions.filter((one) => !this.isActing(one))) {
      if (control !== 'start' || !CLICKS[action]) this.act(action, 'release');
      else this.clickUnlessPaused(action);
    }
  }

  /** A pause lets go of every control just before it is announced. */
  private clickUnlessPaused(action: string): void {
    queueMicrotask(() => {
      if (this.paused) return;
      this.act(action, 'press');
      requestAnimationFrame(() => requestAnimationFrame(() => this.act(action, 'release')));
    });
  }

  private isActing(action: string): boolean {
    return [...this.acting.values()].some((actions) => actions.includes(action));
  }

  /** Returns true if a key has clicked a button of the page's. */
  private act(action: string, phase: KeyPhase): boolean {
    const button = CLICKS[action];
    if (button) this.click(button, phase === 'press' ? 'down' : 'up');
    else if (action !== 'Pointer') return this.pages.all.filter((page) => page.key(action, phase)).length > 0;
    else if (phase === 'press') this.setStickPoints(!this.points);
    return false;
  }

  private click(button: PointerAction['button'], phase: 'down' | 'up'): void {
    const isAimed = this.aim && (phase === 'up' || this.cabinet.clock.now() - this.aim.time < AIM_LASTS_MS);
    if (!this.aim || !isAimed) {
      this.aim = { ...this.placeToClick(), time: -AIM_LASTS_MS };
      this.pages.point({ ...this.aim, button, phase: 'move' });
    }
    this.pages.point({ ...this.aim, button, phase });
  }
}
