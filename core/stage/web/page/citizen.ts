import type { Cabinet } from '../../../sdk/cabinet.ts';
import type { Cancel } from '../../../sdk/rules/time.ts';
import type { Backstage } from '../bridge.ts';
import type { Wants } from './wants.ts';

/**
 * Gives the page the global `cabinet`. The stage's own outlives a page that reloads, so this one drops the page's
 * listeners and timers with it.
 */
export function offerCabinet(backstage: Backstage, wants: Wants): void {
  const { cabinet } = backstage;
  const { controls, clock } = cabinet;
  const cancels = new Set<Cancel>();
  addEventListener('pagehide', () => {
    for (const cancel of cancels) cancel();
  });
  /** A listener that throws must not keep an event from the others. */
  const own = <Value extends unknown[]>(
    subscribe: (listener: (...values: Value) => void) => Cancel,
    listener: (...values: Value) => void,
  ): Cancel => {
    const cancel = subscribe((...values) => {
      try {
        listener(...values);
      } catch (error) {
        reportError(error);
      }
    });
    cancels.add(cancel);
    return () => void (cancels.delete(cancel) && cancel());
  };
  const wanting = <Result>(kind: 'direct' | 'mouse', result: Result) => {
    wants.note(kind);
    return result;
  };

  const offered: Cabinet = {
    mode: cabinet.mode,
    get players() {
      return cabinet.players;
    },
    freePlay: cabinet.freePlay,
    ...structuredClone({ options: cabinet.options, settings: cabinet.settings, content: cabinet.content }),
    seed: cabinet.seed,
    random: cabinet.random,
    sound: cabinet.sound,
    storage: {
      get: (key) => structuredClone(cabinet.storage.get(key)),
      set: (key, value) => cabinet.storage.set(key, value),
    },
    controls: {
      onPress: (listener) => wanting('direct', own(controls.onPress.bind(controls), listener)),
      onRelease: (listener) => wanting('direct', own(controls.onRelease.bind(controls), listener)),
      isHeld: (player, control) => wanting('direct', controls.isHeld(player, control)),
      onPointer: (listener) => wanting('mouse', own(controls.onPointer.bind(controls), listener)),
      setPointer(player, setup) {
        if (setup.stick !== undefined) backstage.pointerChosen();
        controls.setPointer(player, setup);
      },
      setHints: (hints) => controls.setHints(hints),
      screenChanged: (player) => controls.screenChanged(player),
    },
    clock: {
      now: () => clock.now(),
      after: (delay, callback) => own((ring) => clock.after(delay, ring), callback),
      every: (interval, callback) => own((ring) => clock.every(interval, ring), callback),
    },
    onCommand: (listener) => own(cabinet.onCommand.bind(cabinet), listener),
    onJoin: (listener) => own(cabinet.onJoin.bind(cabinet), listener),
    pause: () => cabinet.pause(),
    redraw() {},
    requestCredit: (question) => cabinet.requestCredit(question),
    record: (scores) => cabinet.record(scores),
    setStanding: (scores) => cabinet.setStanding(scores),
    finish: (outcome) => cabinet.finish(outcome),
    gameOver: (...scores) => cabinet.gameOver(...scores),
  };
  // A game may have a variable of that name.
  Object.defineProperty(window, 'cabinet', { value: offered, writable: true, configurable: true });
}
