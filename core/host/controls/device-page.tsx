import type { InputSettings } from '#schemas/generated/input-settings.ts';
import { PLAYERS, type Player } from '../../input/controls.ts';
import { PRESETS, type PresetId } from '../../input/presets.ts';
import { playerAfter } from '../../input/targets.ts';
import { type DeviceChoices, type Profile, profileOf, withChoices } from '../../input/wiring.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import type { Binding } from '../form/binding.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { classes, wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { RemapPage } from './remap-page.tsx';

interface Props {
  readonly device: DeviceState;
  /** The input settings. */
  readonly binding: Binding;
  close(): void;
}

/** A keyboard has room for everybody, and a USB board may have a second player on it. */
function playersToOffer({ kind, player }: Profile): readonly Player[] {
  return { keyboard: PLAYERS, joystick: [player, playerAfter(player, 1)], serial: [player] }[kind];
}

export function DevicePage({ device, binding, close }: Props) {
  const settings = binding.values as InputSettings;
  const profile = profileOf(device, settings);
  const choose = (change: Omit<DeviceChoices, 'id'>) =>
    binding.set(['devices'], withChoices(settings.devices, device.id, change));
  const presets = (Object.keys(PRESETS) as PresetId[]).filter((id) => PRESETS[id].kind === device.kind);

  const playerRow: Row = {
    label: 'Player',
    value: profile.player,
    help: 'The player that this device belongs to. A two-player board has the next one too.',
    step: (direction) => choose({ player: playerAfter(profile.player, direction) }),
  };
  const stepPreset = (direction: number) => {
    const preset = presets[wrapped(presets.indexOf(profile.preset) + direction, presets.length)];
    return device.kind === 'keyboard' ? binding.set(['keyboard'], preset) : choose({ preset });
  };
  const presetRow: Row = {
    label: 'Layout',
    value: profile.remapped ? 'Remapped' : PRESETS[profile.preset].title,
    help: profile.remapped
      ? 'Forget the remapping to choose a ready-made layout.'
      : PRESETS[profile.preset].description,
    step: profile.remapped || device.kind === 'serial' ? undefined : stepPreset,
  };
  const remapRow = (player?: Player): Row => ({
    label: player ? `Remap player ${player}` : 'Remap the coin door',
    help: player ? 'Asks for the stick and each button in turn.' : 'Asks for the Test, Service and coin switches.',
    open: (done) => <RemapPage profile={profile} player={player} close={done} />,
  });
  const forgetRow = confirmedRow(
    'Forget the remapping',
    `Go back to the ${PRESETS[profile.preset].title} layout?`,
    () => choose({ bindings: undefined }),
    'Puts the ready-made layout back on this device.',
  );

  const rows = [
    ...(device.kind === 'keyboard' ? [] : [playerRow]),
    presetRow,
    ...[...playersToOffer(profile), undefined].map(remapRow),
    ...(profile.remapped ? [forgetRow] : []),
  ];
  return (
    <Menu rows={rows} onBack={close}>
      {device.kind !== 'keyboard' && (
        <p class={classes('note', device.problem && 'bad')}>{device.problem ?? device.id}</p>
      )}
    </Menu>
  );
}
