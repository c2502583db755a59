import { DIRECTIONS, type Player } from '../../input/controls.ts';
import { controlName } from '../../input/names.ts';
import { text, textOf } from '../../messages/text.ts';
import { actionsOf, MAPPED_CONTROLS, type Mapping } from '../../protocol/key-map.ts';
import { wrapped } from '../ui/hooks.ts';
import type { Row } from '../ui/row.ts';
import { actionsText } from './key-names.ts';
import { KeyPicker } from './key-picker.tsx';

type Change = (change: Mapping) => void;

/** A row that steps through these values, each with its name. */
export function choiceRow<Value>(
  row: Pick<Row, 'id' | 'label' | 'help'>,
  choices: readonly (readonly [Value, string])[],
  now: Value,
  set: (value: Value) => void,
): Row {
  const at = choices.findIndex(([value]) => value === now);
  const step = (direction: number) => {
    const next = choices[wrapped(at + direction, choices.length)];
    if (next) set(next[0]);
  };
  return { ...row, value: choices[at]?.[1] ?? text('mapping-own-keys'), step };
}

function directionsRow({ keys }: Mapping, player: Player, change: Change): Row {
  const sets = [
    ['ArrowUp ArrowDown ArrowLeft ArrowRight', text('mapping-arrows')],
    ['KeyW KeyS KeyA KeyD', 'W A S D'],
    ['ArrowUp+KeyW ArrowDown+KeyS ArrowLeft+KeyA ArrowRight+KeyD', text('mapping-arrows-and-letters')],
    ['KeyI KeyK KeyJ KeyL', 'I J K L'],
  ] as const;
  const now = DIRECTIONS.map((way) => actionsOf(keys, player, way).join('+')).join(' ');
  const row = { id: 'directions', label: text('mapping-directions'), help: text('mapping-directions-help') };
  return choiceRow<string>(row, sets, now, (set) =>
    change({ keys: { [`p${player}`]: Object.fromEntries(DIRECTIONS.map((way, at) => [way, set.split(' ')[at]])) } }),
  );
}

export function mappingRows(mapping: Mapping, player: Player, change: Change): Row[] {
  const { keys, stick = 'auto', startButton, gamepad = true, stickSpins = true } = mapping;
  const onOff = [
    [true, text('mapping-on')],
    [false, text('mapping-off')],
  ] as const;
  const controlRows = MAPPED_CONTROLS.map((control): Row => {
    const actions = actionsOf(keys, player, control);
    const choose = (chosen: readonly string[]) =>
      change({ keys: { [`p${player}`]: { [control]: chosen.join('+') || 'None' } } });
    return {
      id: control,
      label: textOf(controlName(`p${player}.${control}`)),
      value: actionsText(actions),
      help: text('mapping-control-help'),
      open: (close) => <KeyPicker actions={actions} choose={choose} close={close} />,
    };
  });
  return [
    choiceRow(
      { id: 'stick', label: text('mapping-stick'), help: text('mapping-stick-help') },
      [
        ['auto', text('mapping-stick-auto')],
        ['keys', text('mapping-stick-keys')],
        ['pointer', text('mapping-stick-pointer')],
      ] as const,
      stick,
      (stick) => change({ stick }),
    ),
    directionsRow(mapping, player, change),
    // The buttons are what is changed most.
    ...controlRows.slice(DIRECTIONS.length),
    ...controlRows.slice(0, DIRECTIONS.length),
    choiceRow(
      { id: 'startButton', label: text('mapping-start'), help: text('mapping-start-help') },
      [
        ['game', text('mapping-start-game')],
        ['pause', text('mapping-start-pause')],
      ] as const,
      startButton ?? 'game',
      (startButton) => change({ startButton }),
    ),
    choiceRow<boolean>(
      { id: 'gamepad', label: text('mapping-gamepad'), help: text('mapping-gamepad-help') },
      onOff,
      gamepad,
      (gamepad) => change({ gamepad }),
    ),
    choiceRow<boolean>(
      { id: 'stickSpins', label: text('mapping-spins'), help: text('mapping-spins-help') },
      onOff,
      stickSpins,
      (stickSpins) => change({ stickSpins }),
    ),
  ];
}
