import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import type { Row } from '../ui/row.ts';
import { counted } from '../ui/words.ts';

export function useClearBooksRow(): Row {
  const link = useLink();
  const { notices } = useUi();
  return confirmedRow(
    'Clear books',
    'Start a new period? Lifetime totals stay.',
    () =>
      link.call.clearBooks(crypto.randomUUID()).then(() => notices.show('The books are cleared.'), notices.showError),
    'Sets the figures since last cleared to zero, as when the cash box is emptied.',
  );
}

export function useClearCreditsRow(): Row {
  const link = useLink();
  const { notices } = useUi();
  const { credits, reserve } = link.topics.credits.value;
  return confirmedRow(
    'Clear credits',
    `Take ${counted(credits + reserve, 'credit')} and any change off the cabinet?`,
    () =>
      link.call
        .clearCredits(crypto.randomUUID())
        .then(() => notices.show('The credits are cleared.'), notices.showError),
    'Removes the credits that are on the cabinet now. The books record it.',
  );
}
