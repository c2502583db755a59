import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { MessagePage } from '../operator/message-page.tsx';
import type { PageViewProps } from '../operator/operator-page.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { timeText } from './wording.ts';

export function ErrorsPage({ close }: PageViewProps) {
  const link = useLink();
  const [errors] = useAnswer(() => link.call.recentErrors(), []);
  const rows = (errors ?? []).map(
    ({ time, message, cause = '' }, index): Row => ({
      id: `error-${index}`,
      label: message,
      value: timeText(time),
      help: text('system-errors-log'),
      open: (done) => <MessagePage text={`${timeText(time)}\n${cause || message}`} close={done} />,
    }),
  );
  return (
    <Menu rows={rows} onBack={close} loading={!errors}>
      {errors?.length === 0 && <p class="question">{text('system-errors-none')}</p>}
    </Menu>
  );
}
