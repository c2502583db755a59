import { useState } from 'preact/hooks';
import { type Message, message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import { wrapped } from '../ui/hooks.ts';
import type { Row } from '../ui/row.ts';

/** One of a few ways to look at the books, and the row that steps through them. */
export function useChoice<Choice extends { readonly title: Message; readonly help: Message }>(
  row: Pick<Row, 'id' | 'label'>,
  choices: readonly Choice[],
): [Choice, Row] {
  const [index, setIndex] = useState(0);
  const choice = choices[index] as Choice;
  const step = (direction: number) => setIndex(wrapped(index + direction, choices.length));
  return [choice, { ...row, value: textOf(choice.title), help: textOf(choice.help), step }];
}

export const SPANS = [
  { span: 'period', title: message('books-period'), help: message('books-period-help') },
  { span: 'lifetime', title: message('books-lifetime'), help: message('books-lifetime-help') },
] as const;

export const useSpan = () => useChoice({ id: 'span', label: text('books-span') }, SPANS);
