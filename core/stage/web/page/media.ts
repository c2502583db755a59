import type { GameTime } from '../scope/game-time.ts';
import { watched, wrapGetter, wrapMethod } from '../scope/patch.ts';

/** Holds `<audio>`, `<video>` and speech to the volume and the pauses. Returns the volume's setter. */
export function governMedia(time: GameTime): (volume: number) => void {
  const { prototype } = HTMLMediaElement;
  const { play, pause } = prototype;
  const setRealVolume = Object.getOwnPropertyDescriptor(prototype, 'volume')?.set;
  /** The volume that the game believes each element to have. */
  const wanted = new WeakMap<HTMLMediaElement, number>();
  /** These sound through Web Audio, which has the volume already. */
  const routed = new WeakSet<HTMLMediaElement>();
  const playing = new Set<HTMLMediaElement>();
  const interrupted = new Set<HTMLMediaElement>();
  let volume = 0;

  const level = (media: HTMLMediaElement) =>
    setRealVolume?.call(media, (wanted.get(media) ?? 1) * (routed.has(media) ? 1 : volume));
  const interrupt = (media: HTMLMediaElement) => {
    interrupted.add(media);
    pause.call(media);
  };
  function onPlay(this: HTMLMediaElement) {
    level(this);
    playing.add(this);
    if (time.paused && !this.paused) interrupt(this);
  }
  function onPause(this: HTMLMediaElement, event: Event) {
    if (this.paused) playing.delete(this);
    if (interrupted.has(this)) event.stopImmediatePropagation();
  }
  const adopt = (media: unknown) => {
    if (!(media instanceof HTMLMediaElement)) return;
    level(media);
    media.addEventListener('play', onPlay, true);
    media.addEventListener('pause', onPause, true);
  };

  // An element can start by `autoplay`, in the document or out of it.
  globalThis.Audio = watched(Audio, adopt);
  for (const type of ['loadstart', 'play']) addEventListener(type, ({ target }) => adopt(target), true);
  wrapMethod(prototype, 'load', (load, media) => {
    adopt(media);
    return load();
  });
  const setAutoplay = Object.getOwnPropertyDescriptor(prototype, 'autoplay')?.set;
  Object.defineProperty(prototype, 'autoplay', {
    set(value) {
      adopt(this);
      setAutoplay?.call(this, value);
    },
  });
  wrapMethod(prototype, 'play', (start, media) => {
    adopt(media);
    if (!time.paused) return start();
    interrupted.add(media);
    return Promise.resolve();
  });
  wrapMethod(prototype, 'pause', (stop, media) => {
    interrupted.delete(media);
    return stop();
  });
  wrapGetter(prototype, 'volume', (_, media) => wanted.get(media) ?? 1);
  Object.defineProperty(prototype, 'volume', {
    set(value) {
      // It throws for a value that is out of range.
      setRealVolume?.call(this, value);
      wanted.set(this, Number(value));
      level(this);
    },
  });
  const route = (source: MediaElementAudioSourceNode) => {
    routed.add(source.mediaElement);
    level(source.mediaElement);
    return source;
  };
  globalThis.MediaElementAudioSourceNode = watched(MediaElementAudioSourceNode, route);
  wrapMethod(AudioContext.prototype, 'createMediaElementSource', (create, _, values) =>
    route(create(...values) as MediaElementAudioSourceNode),
  );
  wrapMethod(SpeechSynthesis.prototype, 'speak', (speak, _, [words]) =>
    time.whenRunning(() => speak(Object.assign(words as SpeechSynthesisUtterance, { volume }))),
  );

  time.onPause((paused) => {
    if (paused) {
      for (const media of playing) if (!media.paused) interrupt(media);
      speechSynthesis.cancel();
    } else {
      for (const media of interrupted) play.call(media).catch(() => {});
      interrupted.clear();
    }
  });

  return (next) => {
    volume = next;
    for (const media of playing) level(media);
  };
}
