import { message, type Text } from '../messages/message.ts';
import type { Step } from './remap.ts';
import { isCoin, isSwitch, partsOf, type Target } from './targets.ts';

const WORDS: Partial<Record<string, Text>> = {
  up: message('control-up'),
  down: message('control-down'),
  left: message('control-left'),
  right: message('control-right'),
  start: message('control-start'),
  pause: message('control-pause'),
  option: message('control-option'),
  service: message('control-service'),
  test: message('control-test'),
};

export function controlName(target: Target): Text {
  if (isCoin(target)) return message('control-coin', { chute: target.slice('coin'.length) });
  const control = isSwitch(target) ? target : partsOf(target).control;
  return WORDS[control] ?? control.toUpperCase();
}

/** Such as "Up", "Up-Left" or "Coin 1". */
export function stepName(step: Step): Text {
  const [name = '', ...more] = step.map(controlName);
  return more.reduce((first, second) => message('control-diagonal', { first, second }), name);
}

/** Such as "player 2's Up" or "Coin 1". */
export function fullName(step: Step): Text {
  const [first] = step;
  const control = stepName(step);
  return first && !isSwitch(first) ? message('control-of-player', { player: partsOf(first).player, control }) : control;
}
