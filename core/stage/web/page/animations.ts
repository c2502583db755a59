import type { GameTime } from '../scope/game-time.ts';
import { wrapGetter } from '../scope/patch.ts';

/** Stops CSS animations and transitions, the Web Animations API and SVG's own animation for a pause. */
export function governAnimations(time: GameTime): void {
  wrapGetter(AnimationTimeline.prototype, 'currentTime', (real: unknown) =>
    typeof real === 'number' ? Math.min(real - time.lag, time.now()) : real,
  );
  time.onPause((paused) => {
    if (!paused) return;
    // After `pause()`, an animation would no longer obey the game's own `animation-play-state`.
    for (const animation of document.getAnimations()) {
      const { playbackRate } = animation;
      animation.playbackRate = 0;
      time.whenRunning(() => Object.assign(animation, { playbackRate }));
    }
    for (const svg of document.querySelectorAll('svg')) {
      if (svg.animationsPaused()) continue;
      svg.pauseAnimations();
      time.whenRunning(() => svg.unpauseAnimations());
    }
  });
}
