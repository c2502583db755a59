import { offerGamepads } from '../../gamepads.ts';
import { removeWebRtc } from '../../sandbox.ts';
import { BACKSTAGE, type Backstage } from '../bridge.ts';
import { governScope } from '../scope/govern.ts';
import { governAnimations } from './animations.ts';
import { offerCabinet } from './citizen.ts';
import { tameDialogs } from './dialogs.ts';
import { watchForFaults } from './faults.ts';
import { pretendFocus } from './focus.ts';
import { PageKeyboard } from './keyboard.ts';
import { governMedia } from './media.ts';
import { PagePointer } from './pointer.ts';
import { Wants } from './wants.ts';
import { governWebAudio } from './web-audio.ts';

/** A game's page may lie in a frame of another of its pages. */
function backstageAround(view?: Window | null): Backstage {
  if (!view) throw new Error('This page is not on a stage.');
  return Reflect.get(view, BACKSTAGE) ?? backstageAround(view.frameElement?.ownerDocument.defaultView);
}

const backstage = backstageAround(window);
// Some games take the page's first script for their own.
document.currentScript?.remove();

const time = governScope(backstage.time);
const sounds = [governWebAudio(time), governMedia(time)];
governAnimations(time);
removeWebRtc();
pretendFocus();
tameDialogs(backstage);
watchForFaults(backstage);
// From here on, a listener is the game's.
const wants = new Wants(() => backstage.wantsChanged());
const keyboard = new PageKeyboard();
const pointer = new PagePointer(wants);
const announcePad = offerGamepads(backstage.pads);
wants.watchGamepads();
offerCabinet(backstage, wants);

backstage.enter({
  window,
  key: (code, phase) => keyboard.send(code, phase),
  point: (action) => pointer.act(action),
  roll: (by) => pointer.roll(by),
  announcePad,
  wants: () => ({
    keys: wants.has('keys'),
    direct: wants.has('direct'),
    pointer: wants.has('mouse') || wants.has('touch'),
  }),
  setTime: (state) => time.set(state),
  setVolume(volume) {
    for (const setVolume of sounds) setVolume(volume);
  },
});
