import type { Backstage } from '../bridge.ts';

interface NavigateEvent extends Event {
  readonly destination: { readonly url: string };
}

/** Answers at once what would wait for a keyboard and mouse, or take the screen from the cabinet. */
export function tameDialogs({ say }: Backstage): void {
  window.alert = (text = '') => say(String(text));
  window.confirm = (text = '') => {
    say(String(text));
    return true;
  };
  window.prompt = (_, suggestion) => String(suggestion || 'Player');
  window.open = () => null;
  // The page has the whole screen already.
  const granted = async () => {};
  Object.assign(Element.prototype, {
    requestFullscreen: granted,
    webkitRequestFullscreen: granted,
    webkitRequestFullScreen: granted,
  });
  Object.assign(Document.prototype, { exitFullscreen: granted });
  Object.assign(ScreenOrientation.prototype, { lock: granted });

  // The browser would refuse the link too, but would put an error page in the game's place.
  const navigation: EventTarget = Reflect.get(window, 'navigation');
  navigation.addEventListener('navigate', (event) => {
    if (new URL((event as NavigateEvent).destination.url).origin !== origin) event.preventDefault();
  });
}
