import { useLink } from '../link/context.ts';
import { useClearBooksRow, useClearCreditsRow } from '../money/reset-rows.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';

/** The controls have a reset of their own, and access stays so that nobody is locked out. */
const KEPT_SECTIONS = ['input', 'operator'];

export function ResetPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const { call } = link;
  const sections = Object.keys(link.topics.settings.value).filter((key) => !KEPT_SECTIONS.includes(key));
  const row = (label: string, question: string, act: () => Promise<unknown>, help: string) =>
    confirmedRow(label, question, () => act().then(() => notices.show('Done.'), notices.showError), help);
  const rows = [
    row(
      'Reset settings',
      'Return the settings to their defaults? The cabinet goes back to free play.',
      () => Promise.all(sections.map((key) => call.resetSettings(key))),
      'Coins, display, sound, attract mode and hours. Controls, games and access stay.',
    ),
    row(
      'Reset controls',
      'Forget every remapping, player and serial port? Opening this menu again may then take a keyboard.',
      () => call.resetSettings('input'),
      'Every device returns to its preset.',
    ),
    row(
      'Reset games',
      "Return every game's settings to their defaults?",
      () => call.resetSettings('games'),
      'Order, prices, settings, default options and locks. Scores and edited content stay.',
    ),
    row(
      'Clear scores',
      'Delete every score of every game?',
      () => call.clearScores(null, null),
      'Empties every table.',
    ),
    useClearBooksRow(),
    useClearCreditsRow(),
  ];
  return <Menu rows={rows} onBack={close} />;
}
