import { useState } from 'preact/hooks';
import type { InputSettings } from '#schemas/generated/input-settings.ts';
import { PRESET_NAMES } from '../../input/preset-names.ts';
import { text, textOf } from '../../messages/text.ts';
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
  choice === 'off'
    ? text('controls-port-off')
    : choice === 'auto'
      ? text('controls-port-auto')
      : textOf(PRESET_NAMES[choice].title);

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
    const problem = device?.problem && textOf(device.problem);
    const state = { id: path, label: name, tone: device?.problem ? ('danger' as const) : undefined };
    if (device && listed?.fixed.includes(path)) {
      const help = problem ?? text('controls-port-fixed');
      return { ...state, value: textOf(PRESET_NAMES[device.preset].title), help };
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
    return { ...state, value: titleOf(choice), help: problem ?? path, step };
  });
  return (
    <Menu rows={rows} onBack={close} loading={!listed}>
      <p class="note">{listed && rows.length === 0 ? text('controls-ports-none') : text('controls-ports-note')}</p>
    </Menu>
  );
}
