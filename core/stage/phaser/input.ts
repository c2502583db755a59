import * as Phaser from 'phaser';
import type { Manifest, PlayerKeys } from '#schemas/generated/manifest.ts';
import type { PointerAction } from '../../input/controls.ts';
import type { Cabinet, Controls, Press } from '../../sdk/cabinet.ts';
import { offerGamepads } from '../gamepads.ts';
import { HeldControls } from '../held-controls.ts';
import { keyEventInit } from '../key-event.ts';
import { takeMouseInScenePixels } from './internals.ts';

const MOUSE_EVENTS = { move: 'mousemove', down: 'mousedown', up: 'mouseup' } as const;
const MOUSE_BUTTONS = { primary: { button: 0, mask: 1 }, secondary: { button: 2, mask: 2 } } as const;

function sendKey(type: 'keydown' | 'keyup', code: string): void {
  document.body.dispatchEvent(new KeyboardEvent(type, keyEventInit(code)));
}

/** Presses the keys that the manifest maps controls to. A tap lasts a frame at least, so that `update` sees it. */
function pressKeys(game: Phaser.Game, controls: Controls, keys: NonNullable<Manifest['keys']>): void {
  const codeOf = ({ player, control }: Omit<Press, 'repeat'>) => keys[`p${player}`]?.[control as keyof PlayerKeys];
  const holders = new Map<string, number>();
  const unseen = new Set<string>();
  const hold = (code: string, change: 1 | -1) => holders.set(code, (holders.get(code) ?? 0) + change).get(code);
  controls.onPress((press) => {
    const code = codeOf(press);
    if (!code || press.repeat || hold(code, 1) !== 1 || unseen.has(code)) return;
    unseen.add(code);
    sendKey('keydown', code);
  });
  controls.onRelease((release) => {
    const code = codeOf(release);
    if (code && hold(code, -1) === 0 && !unseen.has(code)) sendKey('keyup', code);
  });
  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    for (const code of unseen) if (holders.get(code) === 0) sendKey('keyup', code);
    unseen.clear();
  });
}

const readsKeys = ({ input: { keyboard } }: Phaser.Scene) => keyboard?.keys.length || keyboard?.eventNames().length;

const takesClicks = ({ input, children }: Phaser.Scene) =>
  input.eventNames().some((name) => /^(pointer|gameobject)(down|up|move)$/.test(String(name))) ||
  children.list.some((child) => child.input);

function warnOfUnmappedKeys(game: Phaser.Game, controls: Controls): void {
  const stop = controls.onPress(() => {
    if (!game.scene.getScenes().some(readsKeys)) return;
    console.warn('This game reads this.input.keyboard, which gets nothing until the manifest has "keys".');
    stop();
  });
}

function moveMouse(game: Phaser.Game, controls: Controls): void {
  takeMouseInScenePixels(game);
  let buttons = 0;
  controls.onPointer(({ phase, button: which, x, y }: PointerAction) => {
    const { button, mask } = MOUSE_BUTTONS[which];
    if (phase !== 'move') buttons = phase === 'down' ? buttons | mask : buttons & ~mask;
    game.canvas.dispatchEvent(new MouseEvent(MOUSE_EVENTS[phase], { clientX: x, clientY: y, button, buttons }));
  });
}

function pressPads(cabinet: Cabinet): void {
  const held = new HeldControls(cabinet.controls);
  const announce = offerGamepads({
    count: () => cabinet.players,
    isHeld: (player, control) => held.has(player, control),
  });
  held.events.on('press', ({ player }) => announce(player));
  held.events.on('release', () => cabinet.redraw());
}

/** Makes the stick a pointer during scenes that take clicks and nothing else, in a game that knows no cabinet. */
function pointWhereNeeded(game: Phaser.Game, cabinet: Cabinet): void {
  let [looked, points] = [[] as Phaser.Scene[], false];
  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    const scenes = game.scene.getScenes();
    if (scenes.length === looked.length && scenes.every((scene, at) => scene === looked[at])) return;
    looked = scenes;
    const knowsCabinet = game.scene.scenes.some((scene) => Object.hasOwn(scene, 'cabinet'));
    const wanted = !knowsCabinet && scenes.some(takesClicks) && !scenes.some(readsKeys);
    if (wanted !== points) cabinet.controls.setPointer(1, { stick: wanted });
    points = wanted;
  });
}

/** Feeds a scene's `this.input` from the cabinet's controls and pointers. */
export function feedPhaserInput(game: Phaser.Game, cabinet: Cabinet, manifest: Manifest): void {
  const { controls } = cabinet;
  const { keys, gamepad = true, stick = 'auto' } = manifest;
  const readsPads = gamepad && game.config.inputGamepad;
  if (keys) pressKeys(game, controls, keys);
  else warnOfUnmappedKeys(game, controls);
  if (readsPads) pressPads(cabinet);
  if (stick === 'pointer') controls.setPointer(1, { stick: true });
  else if (stick === 'auto' && !readsPads) pointWhereNeeded(game, cabinet);
  moveMouse(game, controls);
}
