import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import type { Row } from '../ui/row.ts';

export function useClearBooksRow(): Row {
  const link = useLink();
  const { notices } = useUi();
  const row = confirmedRow(
    text('books-clear'),
    text('books-clear-question'),
    () => link.call.clearBooks(crypto.randomUUID()).then(() => notices.show(text('books-cleared')), notices.showError),
    text('books-clear-help'),
  );
  return { ...row, id: 'clear-books' };
}

export function useClearCreditsRow(): Row {
  const link = useLink();
  const { notices } = useUi();
  const { credits, reserve } = link.topics.credits.value;
  const row = confirmedRow(
    text('credits-clear'),
    text('credits-clear-question', { credits: credits + reserve }),
    () =>
      link.call.clearCredits(crypto.randomUUID()).then(() => notices.show(text('credits-cleared')), notices.showError),
    text('credits-clear-help'),
  );
  return { ...row, id: 'clear-credits' };
}
