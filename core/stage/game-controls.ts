import { createNanoEvents } from 'nanoevents';
import type { ControlEvent, Player, PointerAction, PointerSetup } from '../input/controls.ts';
import { DoublePressGuard } from '../input/double-press.ts';
import type { FromStage } from '../protocol/stage.ts';
import type { ButtonHints, Controls, GameControl, Press } from '../sdk/cabinet.ts';
import type { Cancel } from '../sdk/rules/time.ts';

type Release = Omit<Press, 'repeat'>;

export class GameControls implements Controls {
  private readonly events = createNanoEvents<{
    press(press: Press): void;
    release(release: Release): void;
    pointer(action: PointerAction): void;
  }>();
  private readonly held = new Map<string, Release>();
  private readonly doubles = new DoublePressGuard();
  /** The players whose pointer went down as a double, and so must not come up either. */
  private readonly droppedClicks = new Set<Player>();
  private hints = '';

  constructor(private readonly send: (message: FromStage) => void) {}

  onPress(listener: (press: Press) => void): Cancel {
    return this.events.on('press', listener);
  }

  onRelease(listener: (release: Release) => void): Cancel {
    return this.events.on('release', listener);
  }

  onPointer(listener: (action: PointerAction) => void): Cancel {
    return this.events.on('pointer', listener);
  }

  isHeld(player: Player, control: GameControl): boolean {
    return this.held.has(`${player}.${control}`);
  }

  setPointer(player: Player, setup: PointerSetup): void {
    this.send({ type: 'pointer', player, setup });
  }

  setHints(hints: ButtonHints): void {
    if (JSON.stringify(hints) === this.hints) return;
    this.hints = JSON.stringify(hints);
    this.send({ type: 'hints', hints });
  }

  screenChanged(player?: Player): void {
    this.doubles.screenChanged(player);
  }

  /** A press without a time comes from a script, and is never a double. */
  receive({ player, phase, time, ...event }: ControlEvent): void {
    const control = event.control as GameControl;
    const key = `${player}.${control}`;
    if (phase === 'press' && time !== undefined && !this.doubles.admits({ player, button: control, time })) return;
    if (phase === 'press') this.held.set(key, { player, control });
    // What was pressed before the game began, or during a pause, is none of its business.
    if (!this.held.has(key)) return;
    if (phase === 'release') {
      this.held.delete(key);
      this.events.emit('release', { player, control });
    } else this.events.emit('press', { player, control, repeat: phase === 'repeat' });
  }

  /** Takes a pointer's place in shares of the frame. */
  admitsPointer({ player, phase, button, x, y, time }: PointerAction): boolean {
    if (phase === 'move' || time === undefined) return true;
    if (phase === 'up') return !this.droppedClicks.delete(player);
    const admitted = this.doubles.admits({ player, button, time, at: { x, y } });
    if (admitted) this.droppedClicks.delete(player);
    else this.droppedClicks.add(player);
    return admitted;
  }

  receivePointer(action: PointerAction): void {
    this.events.emit('pointer', action);
  }

  releaseAll(): void {
    for (const held of this.held.values()) this.receive({ ...held, phase: 'release' });
  }
}
