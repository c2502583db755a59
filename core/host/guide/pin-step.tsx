import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { NewPin } from '../money/access-page.tsx';
import { Menu } from '../ui/menu.tsx';
import { Titled } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';

export function PinStep({ next, back }: { next(): void; back(): void }) {
  const pinSet = useLink().topics.pinSet.value;
  const rows: Row[] = [
    {
      id: 'pin',
      label: text('guide-pin-choose'),
      help: text('guide-pin-choose-help'),
      open: (close) => <NewPin close={close} onSaved={next} />,
    },
    {
      id: 'no-pin',
      label: text(pinSet ? 'guide-pin-keep' : 'guide-pin-none'),
      help: pinSet ? undefined : text('guide-pin-none-help'),
      pick: next,
    },
  ];
  return (
    <Titled title={text('guide-pin-title')}>
      <Menu rows={rows} onBack={back}>
        <p class="pitch">{text('guide-pin-pitch')}</p>
      </Menu>
    </Titled>
  );
}
