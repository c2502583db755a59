import type { GameTime } from '../scope/game-time.ts';
import { watched, wrapMethod } from '../scope/patch.ts';

/** Puts a gain before the speakers of each audio context, and suspends them for a pause. Returns the volume's setter. */
export function governWebAudio(time: GameTime): (volume: number) => void {
  const masters = new Map<AudioContext, GainNode>();
  /** Those that the game itself wants silent. */
  const suspended = new WeakSet<AudioContext>();
  const { resume, suspend } = AudioContext.prototype;
  const { connect } = AudioNode.prototype;
  let volume = 0;

  globalThis.AudioContext = watched(AudioContext, (context) => {
    const master = new GainNode(context, { gain: volume });
    Reflect.apply(connect, master, [context.destination]);
    masters.set(context, master);
    context.addEventListener('statechange', () => context.state === 'closed' && masters.delete(context));
    if (time.paused) void suspend.call(context);
  });
  // Chromium has dropped the name that older games ask for.
  Object.assign(globalThis, { webkitAudioContext: AudioContext });
  for (const name of ['connect', 'disconnect'] as const)
    wrapMethod(AudioNode.prototype, name, (change, _, [target, ...rest]) => {
      const master = target instanceof AudioDestinationNode && masters.get(target.context as AudioContext);
      if (!master) return target === undefined ? change() : change(target, ...rest);
      return change(master, ...rest) && target;
    });
  wrapMethod(AudioContext.prototype, 'suspend', (act, context) => {
    suspended.add(context);
    return act();
  });
  wrapMethod(AudioContext.prototype, 'resume', (act, context) => {
    suspended.delete(context);
    return new Promise((resolve) => time.whenRunning(() => resolve(suspended.has(context) ? undefined : act())));
  });
  time.onPause((paused) => {
    for (const context of masters.keys())
      if (context.state !== 'closed' && !suspended.has(context)) void (paused ? suspend : resume).call(context);
  });

  return (level) => {
    volume = level;
    for (const { gain } of masters.values()) gain.value = level;
  };
}
