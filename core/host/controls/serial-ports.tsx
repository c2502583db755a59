import { useState } from 'preact/hooks';
import type { InputSettings } from '#schemas/generated/input-settings.ts';
import { PRESETS } from '../../input/presets.ts';
import { serialDeviceId } from '../../protocol/devices.ts';
import type { Binding } from '../form/binding.ts';
import { useLink } from '../link/context.ts';
import { useWatched } from '../operator/use-watched.ts';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';

const CHOICES = ['off', 'auto', 'jaguar', 'nes', 'snes', 'genesis', 'neogeo'] as const;

type Choice = (typeof CHOICES)[number];

const titleOf = (choice: Choice) =>
  choice === 'off' ? 'Off' : choice === 'auto' ? 'Automatic' : PRESETS[choice].title;

export function SerialPorts({ binding, close }: { binding: Binding; close(): void }) {
  const link = useLink();
  const listed = useWatched(() => link.call.listSerialPorts());
  const enabled = (binding.values as InputSettings).serialPorts;
  const deviceAt = (path: string) => link.topics.devices.value.find(({ id }) => id === serialDeviceId(path));
  // A port that is away keeps its row after it is switched off, or stepping past Off would lose it.
  const [names] = useState(() => new Map(enabled.map(({ path }) => [path, path])));
  for (const { path, name } of listed?.ports ?? []) names.set(path, name);
  for (const path of listed?.fixed ?? []) names.set(path, names.get(path) ?? path);

  const rows = [...names].map(([path, name]): Row => {
    const device = deviceAt(path);
    const state = { label: name, tone: device?.problem ? ('danger' as const) : undefined };
    if (device && listed?.fixed.includes(path)) {
      const help = device.problem ?? 'The cabinet was started with --serial for this port.';
      return { ...state, value: PRESETS[device.preset].title, help };
    }
    const port = enabled.find((other) => other.path === path);
    const choice = port ? (port.protocol ?? 'auto') : 'off';
    const step = (direction: number) => {
      const protocol = CHOICES[wrapped(CHOICES.indexOf(choice) + direction, CHOICES.length)];
      const next = protocol === 'off' ? [] : [{ path, protocol }];
      return binding.set(
        ['serialPorts'],
        port ? enabled.flatMap((other) => (other === port ? next : [other])) : [...enabled, ...next],
      );
    };
    return { ...state, value: titleOf(choice), help: device?.problem ?? path, step };
  });
  return (
    <Menu rows={rows} onBack={close} loading={!listed}>
      <p class="note">
        {listed && rows.length === 0
          ? 'There is no serial port. Plug an adapter in, and it will appear here.'
          : 'A port that is off is never opened. Automatic asks the adapter what it is.'}
      </p>
    </Menu>
  );
}
