import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { useClearBooksRow, useClearCreditsRow } from '../money/reset-rows.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { translatedSettings } from '../operator/settings-page.tsx';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';

/** The controls have a reset of their own. Access and the language stay, so that nobody is locked out. */
const KEPT_SECTIONS = ['input', 'operator', 'language'];

export function ResetPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const { call } = link;
  const sections = Object.keys(link.topics.settings.value).filter((key) => !KEPT_SECTIONS.includes(key));
  const [forms] = useAnswer(() => Promise.all(sections.map((key) => call.settingsForm(key))), []);
  const pages = (forms ?? [])
    .map((form, index) => translatedSettings(sections[index] ?? '', form).title)
    .sort()
    .join(', ');
  const row = (id: string, label: string, question: string, help: string, act: () => Promise<unknown>): Row => ({
    id,
    ...confirmedRow(label, question, () => act().then(() => notices.show(text('reset-done')), notices.showError), help),
  });
  const rows = [
    row(
      'settings',
      text('reset-settings'),
      text('reset-settings-ask', { pages }),
      text('reset-settings-help', { pages }),
      () => Promise.all(sections.map((key) => call.resetSettings(key))),
    ),
    row('controls', text('reset-controls'), text('reset-controls-ask'), text('reset-controls-help'), () =>
      call.resetSettings('input'),
    ),
    row('games', text('reset-games'), text('reset-games-ask'), text('reset-games-help'), () =>
      call.resetSettings('games'),
    ),
    row('scores', text('reset-scores'), text('reset-scores-ask'), text('reset-scores-help'), () =>
      call.clearScores(null, null),
    ),
    useClearBooksRow(),
    useClearCreditsRow(),
  ];
  return <Menu rows={rows} onBack={close} loading={!forms} />;
}
