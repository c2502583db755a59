import { ACTION_BUTTONS, DIRECTIONS, KEYPAD, type Player, type PlayerControl } from './controls.ts';
import type { Bindings } from './presets.ts';
import { type Edge, isAxisHalf } from './signals.ts';
import { StrayAxes } from './stray-axes.ts';
import { isAmong, isCoin, isExtra, shiftTarget, type Target, targetOf } from './targets.ts';
import { MENU_CONTROLS } from './ways-in.ts';
import type { Profile } from './wiring.ts';

/** What one signal is to work: one control, or two directions for a diagonal key. */
export type Step = readonly Target[];

export interface Conflict {
  readonly signal: string;
  readonly with: Step;
  /** What a second press does. The last Test switch is never given up, since it opens the operator menu. */
  readonly again: 'skips' | 'takes' | 'confirms' | 'nothing';
}

const BUTTONS = [...ACTION_BUTTONS, 'start', 'pause', 'option'] as const;
const DIAGONALS = [
  ['up', 'left'],
  ['up', 'right'],
  ['down', 'left'],
  ['down', 'right'],
] as const;

/** Test comes first, so that its old switch is free for the others. */
export const DOOR_STEPS: readonly Step[] = [['test'], ['service'], ['coin1'], ['coin2'], ['coin3'], ['coin4']];

/** What most cabinets lack. */
const isRare = (target: Target) => isExtra(target) || target === 'coin3' || target === 'coin4';

const isSame = (one: Step, other: Step) => one.length === other.length && one.every((target) => other.includes(target));

/** Diagonals are asked for only on a layout that has keys for them. */
export function playerSteps(profile: Profile, player: Player): Step[] {
  const step = (controls: readonly PlayerControl[]) => controls.map((control) => targetOf(player, control));
  const hasDiagonals = [...profile.targets.values()].some(
    (targets) => targets.length > 1 && targets.every((target) => isAmong(target, DIRECTIONS)),
  );
  const singles = (controls: readonly PlayerControl[]) => controls.map((control) => step([control]));
  return [...singles(DIRECTIONS), ...(hasDiagonals ? DIAGONALS.map(step) : []), ...singles(BUTTONS)];
}

/** One run of "press the control for…" on one device. A step that is skipped keeps what it had. */
export class Remap {
  at = 0;
  conflict: Conflict | null = null;
  private readonly targets: Map<string, Step>;
  /** The keypad keys that double as buttons D to H. They stay keypad keys while they are that, or nothing else. */
  private readonly doubling = new Map<string, Step>();
  /** The signals that were given as answers. */
  readonly chosen = new Set<string>();
  private readonly down = new Set<string>();
  private readonly resting: readonly string[];

  /**
   * `closed` is what is down at the start. An axis among them rests there, like a trigger, and is never bound.
   * A signal whose present job `isGuess` gives that job up without a word.
   */
  constructor(
    private readonly profile: Profile,
    readonly steps: readonly Step[],
    closed: readonly Edge[],
    readonly isGuess: (signal: string) => boolean = () => false,
    private readonly strays = new StrayAxes(profile, []),
  ) {
    this.targets = new Map(profile.targets);
    for (const [signal, targets] of profile.targets) {
      const keys = targets.filter((target) => isAmong(target, KEYPAD));
      if (keys.length === 0 || !targets.some(isExtra)) continue;
      this.doubling.set(signal, keys);
      this.targets.set(
        signal,
        targets.filter((target) => !keys.includes(target)),
      );
    }
    this.resting = closed
      .filter(({ device }) => device === profile.id)
      .flatMap(({ signal }) => (isAxisHalf(signal) ? signal : []));
  }

  get step(): Step | undefined {
    return this.steps[this.at];
  }

  get changed(): boolean {
    return this.chosen.size > 0;
  }

  get bindings(): Bindings {
    const bindings: Bindings = {};
    const keypad = [...this.doubling].filter(([signal]) => this.targets.get(signal)?.every(isExtra) ?? true);
    for (const [signal, targets] of [...this.targets, ...keypad]) {
      for (const target of targets.map((seated) => shiftTarget(seated, 1 - this.profile.player))) {
        bindings[target] = [...(bindings[target] ?? []), signal];
      }
    }
    return bindings;
  }

  /** A control that cannot be spared, and whose only switch has gone to another. Such a map is not worth trying. */
  get lost(): Target | undefined {
    const now = [...this.targets.values()].flat();
    const isNeeded = (target: Target, signal: string) =>
      isCoin(target)
        ? this.targets.get(signal)?.some((other) => other === 'test' || other === 'service')
        : isAmong(target, MENU_CONTROLS) && (target.startsWith('p1.') || this.steps.flat().includes(target));
    return [...this.profile.targets]
      .filter(([signal]) => !this.isGuess(signal))
      .flatMap(([signal, targets]) => targets.filter((target) => isNeeded(target, signal)))
      .find((target) => !now.includes(target));
  }

  signalsOf(step: Step): string[] {
    return [...this.targets].filter(([, targets]) => isSame(targets, step)).map(([signal]) => signal);
  }

  /** Returns true if the edge was an answer, good or bad. */
  accept({ device, signal, down, stale }: Edge): boolean {
    if (device !== this.profile.id || stale || this.resting.includes(signal) || this.strays.floats(signal))
      return false;
    // A stick pushed a little askew closes two switches, and only the first is meant.
    const isAlone = this.down.size === 0;
    if (down && !this.strays.isDoubtful(signal)) this.down.add(signal);
    else this.down.delete(signal);
    if (!down || !isAlone || !this.step) return false;

    const conflict = this.conflictOf(signal, this.step);
    if (conflict && (this.conflict?.signal !== signal || conflict.again === 'nothing')) this.conflict = conflict;
    else if (conflict?.again === 'skips') this.skip();
    else this.bind(signal, this.step);
    return true;
  }

  /** A panel that lacks one of the buttons D to H, or a third chute, lacks those after it too. */
  skip(): void {
    const skipsRest = this.step?.every(isRare);
    do this.moveOn();
    while (skipsRest && this.step?.every(isRare));
  }

  private moveOn(): void {
    this.conflict = null;
    this.at++;
  }

  private conflictOf(signal: string, step: Step): Conflict | null {
    if (this.strays.isDoubtful(signal)) return { signal, with: step, again: 'confirms' };
    const current = this.targets.get(signal);
    if (!current || isSame(current, step)) return null;
    if (this.isGuess(signal) && !this.chosen.has(signal)) return null;
    if (current.includes('test') && this.signalsOf(current).length === 1)
      return { signal, with: current, again: 'nothing' };
    if (this.chosen.has(signal)) return { signal, with: current, again: 'skips' };
    // Buttons D to H give way without a word, since most panels have fewer.
    if (current.every(isExtra)) return null;
    const isStillToAsk = this.steps.slice(this.at).some((later) => isSame(later, current));
    return isStillToAsk ? null : { signal, with: current, again: 'takes' };
  }

  private bind(signal: string, step: Step): void {
    for (const old of this.signalsOf(step)) this.targets.delete(old);
    this.targets.set(signal, step);
    this.chosen.add(signal);
    this.strays.trust(signal);
    this.moveOn();
  }
}
