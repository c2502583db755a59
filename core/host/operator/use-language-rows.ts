import { fieldRows } from '../form/form.tsx';
import type { Row } from '../ui/row.ts';
import { useSettings } from './settings-page.tsx';

/** As its speakers write it, so that they can find it from any other. */
const ownName = (tag: string) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

/** A row, where there is more than one language to choose from. */
export function useLanguageRows(): Row[] {
  const form = useSettings('language');
  const tags = form?.field.enum?.map(String) ?? [];
  if (!form || tags.length < 2) return [];
  const oneOf = tags.map((tag) => ({ const: tag, title: ownName(tag) }));
  return fieldRows({ ...form, field: { ...form.field, oneOf } }, 'language');
}
