import { PLAYERS, type Player } from '../../input/controls.ts';
import { PRESET_NAMES } from '../../input/preset-names.ts';
import { PRESETS, type PresetId } from '../../input/presets.ts';
import { PAGE_KEYBOARD } from '../../input/signals.ts';
import { playerAfter } from '../../input/targets.ts';
import { type DeviceChoices, type Profile, profileOf, withChoices } from '../../input/wiring.ts';
import { text, textOf } from '../../messages/text.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { classes } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { RemapPage } from './remap-page.tsx';

/** A keyboard has room for everybody, and a USB board may have a second player on it. */
function playersToOffer({ kind, player }: Profile): readonly Player[] {
  return { keyboard: PLAYERS, joystick: [player, playerAfter(player, 1)], serial: [player] }[kind];
}

/** A list to pick from. Stepping through the values would change the controls under the operator's hand. */
function listOf<Choice>(
  choices: readonly Choice[],
  current: Choice,
  rowOf: (choice: Choice) => Omit<Row, 'id'>,
  choose: (choice: Choice) => void,
): Row['open'] {
  return (close) => {
    const rows = choices.map((choice) => ({
      ...rowOf(choice),
      id: String(choice),
      value: choice === current ? text('controls-choice-current') : undefined,
      pick: () => {
        close();
        if (choice !== current) choose(choice);
      },
    }));
    return <Menu rows={rows} initial={choices.indexOf(current)} onBack={close} />;
  };
}

export function DevicePage({ device, close }: { device: DeviceState; close(): void }) {
  const link = useLink();
  const { notices } = useUi();
  const settings = link.topics.settings.value.input;
  const profile = profileOf(device, settings);
  const isOfPage = device.id === PAGE_KEYBOARD;
  const tryOut = (change: Record<string, unknown>) => link.call.tryControls(change).catch(notices.showError);
  const choose = (change: Omit<DeviceChoices, 'id'>) =>
    tryOut({ devices: withChoices(settings.devices, device.id, change) });
  const presets = (Object.keys(PRESETS) as PresetId[]).filter((id) => PRESETS[id].kind === device.kind);
  const layout = PRESET_NAMES[profile.preset];

  const playerRow: Row = {
    id: 'player',
    label: text('controls-player'),
    value: profile.player,
    help: text('controls-player-help'),
    open: listOf(
      PLAYERS,
      profile.player,
      (player) => ({ label: text('controls-player-number', { player }) }),
      (player) => choose({ player }),
    ),
  };
  const layoutList = listOf(
    presets,
    profile.preset,
    (preset) => ({ label: textOf(PRESET_NAMES[preset].title), help: textOf(PRESET_NAMES[preset].about) }),
    (preset) => (isOfPage ? tryOut({ keyboard: preset }) : choose({ preset })),
  );
  const layoutRow: Row = {
    id: 'layout',
    label: text('controls-layout'),
    value: profile.remapped ? text('controls-layout-remapped') : textOf(layout.title),
    help: profile.remapped ? text('controls-layout-remapped-help') : textOf(layout.about),
    open: profile.remapped || device.kind === 'serial' ? undefined : layoutList,
  };
  const remapRow = (player?: Player): Row => ({
    id: `remap-${player ?? 'door'}`,
    label: player ? text('controls-remap-player', { player }) : text('controls-remap-door'),
    help: text(player ? 'controls-remap-player-help' : 'controls-remap-door-help'),
    open: (done) => (
      <RemapPage profile={profile} player={player} onRemapped={(bindings) => choose({ bindings })} close={done} />
    ),
  });
  // With a layout of its own, a keyboard no longer has the remapping of the page's keyboard.
  const ownLayout = device.kind === 'keyboard' && !isOfPage ? { preset: profile.preset } : {};
  const forgetRow: Row = {
    ...confirmedRow(
      text('controls-forget'),
      text('controls-forget-question', { layout: layout.title }),
      () => choose({ ...ownLayout, bindings: undefined }),
      text('controls-forget-help'),
    ),
    id: 'forget',
  };

  const rows = [
    ...(isOfPage ? [] : [playerRow]),
    layoutRow,
    ...[...playersToOffer(profile), undefined].map(remapRow),
    ...(profile.remapped ? [forgetRow] : []),
  ];
  return (
    <Menu rows={rows} onBack={close}>
      {!isOfPage && <p class={classes('note', device.problem && 'bad')}>{textOf(device.problem ?? device.id)}</p>}
    </Menu>
  );
}
