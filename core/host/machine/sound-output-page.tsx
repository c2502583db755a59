import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { isPending, useReading } from './use-reading.ts';

export function SoundOutputPage({ close }: PageViewProps) {
  const { call } = useLink();
  const { notices, sounds } = useUi();
  const outputs = useReading(call.soundOutputs);
  const rows = (outputs.value ?? []).map(
    ({ id, name, inUse }): Row => ({
      id,
      label: name,
      value: inUse ? text('machine-in-use') : undefined,
      help: text('machine-output-pick-help'),
      pick: () =>
        call.chooseSoundOutput(id).then(() => {
          sounds.play('coin');
          notices.show(text('machine-output-set', { name }));
        }, notices.showError),
    }),
  );
  return (
    <Menu rows={rows} onBack={close} loading={isPending(outputs)} warning={outputs.problem ?? null}>
      {outputs.value?.length === 0 && <p class="note">{text('machine-no-outputs')}</p>}
    </Menu>
  );
}
