import * as Phaser from 'phaser';
import type { Cabinet } from '../../sdk/cabinet.ts';
import type { Cancel, Clock } from '../../sdk/rules/time.ts';
import { addToScenes } from './internals.ts';

const { SHUTDOWN } = Phaser.Scenes.Events;

/** The cabinet as one scene sees it: its listeners and timers end with the scene, as those of `this.input` and `this.time` do. */
function cabinetOf(scene: Phaser.Scene, cabinet: Cabinet): Cabinet {
  const { controls, clock } = cabinet;
  const running = new Set<Cancel>();
  const untilShutdown = (cancel: Cancel): Cancel => {
    const stop = () => {
      running.delete(stop);
      cancel();
    };
    running.add(stop);
    // A scene that is still being constructed has no events.
    scene.events?.off(SHUTDOWN, stopAll).once(SHUTDOWN, stopAll);
    return stop;
  };
  const stopAll = () => {
    for (const stop of running) stop();
  };
  const after: Clock['after'] = (delay, callback) => {
    const stop = untilShutdown(
      clock.after(delay, () => {
        stop();
        callback();
      }),
    );
    return stop;
  };
  const own: Pick<Cabinet, 'controls' | 'clock' | 'onCommand' | 'onJoin'> = {
    controls: {
      onPress: (listener) => untilShutdown(controls.onPress(listener)),
      onRelease: (listener) => untilShutdown(controls.onRelease(listener)),
      onPointer: (listener) => untilShutdown(controls.onPointer(listener)),
      isHeld: (player, control) => controls.isHeld(player, control),
      setPointer: (player, setup) => controls.setPointer(player, setup),
      setHints: (hints) => controls.setHints(hints),
      screenChanged: (player) => controls.screenChanged(player),
    },
    clock: {
      now: () => clock.now(),
      after,
      every: (interval, callback) => untilShutdown(clock.every(interval, callback)),
    },
    onJoin: (listener) => untilShutdown(cabinet.onJoin(listener)),
    onCommand: (listener) => untilShutdown(cabinet.onCommand(listener)),
  };
  return Object.assign(Object.create(cabinet), own);
}

/** Gives every scene `this.cabinet`. */
export function offerToScenes(cabinet: Cabinet): void {
  addToScenes('cabinet', (scene) => cabinetOf(scene, cabinet));
}
