import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { choicesOf, defaultOf, type Field, isValues, rowsOf, valueAt, withValueAt } from '../../settings/field.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { Binding } from './binding.ts';
import type { FieldPageProps } from './field-props.ts';
import { summaryOf } from './item-summary.tsx';
import { TextPage } from './text-page.tsx';
import { useSubmit } from './use-submit.ts';

const isPlainText = (field: Field) => field.type === 'string' && !field.format && !choicesOf(field);

/** A picture cannot be typed, so a new item goes without. */
function blankItem(field: Field): unknown {
  const blank = defaultOf(field);
  if (!isValues(blank)) return blank;
  return Object.fromEntries(
    rowsOf(field).flatMap(([name, row]) => (row.format === 'picture' ? [] : [[name, blank[name]]])),
  );
}

const needsPicture = (field: Field) =>
  field.format === 'picture' ||
  rowsOf(field).some(([name, row]) => row.format === 'picture' && field.required?.includes(name));

interface ListProps extends FieldPageProps {
  readonly ItemPage: FunctionComponent<FieldPageProps>;
}

function NewItem({ field, path, binding, close, ItemPage }: ListProps) {
  const [draft, setDraft] = useState(() => blankItem(field));
  const add = async (item: unknown) =>
    (await binding.set(path, [...(valueAt(binding.values, path) as unknown[]), item])) !== false;
  const own = (set: Binding['set']): Binding => ({ art: binding.art, values: draft, set });
  const submit = useSubmit(add, close);
  if (isPlainText(field))
    return <TextPage field={field} path={[]} binding={own((_, typed) => add(typed))} close={close} />;
  const save: Row = { id: 'add', label: text('form-add-item'), tone: 'primary', pick: () => submit(draft) };
  const drafted = own((changed, value) => void setDraft(withValueAt(draft, changed, value)));
  return <ItemPage field={field} path={[]} binding={drafted} close={close} extraRows={[save]} />;
}

export function ListPage({ field, path, binding, close, extraRows = [], ItemPage }: ListProps) {
  const { items: itemField = {}, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = field;
  const items = (valueAt(binding.values, path) ?? []) as unknown[];

  const add: Partial<Row> = needsPicture(itemField)
    ? { tone: 'muted', help: text('form-pictures-help') }
    : items.length >= maxItems
      ? { tone: 'muted', help: text('form-list-full', { maxItems }) }
      : {
          help: field.description,
          open: (done) => <NewItem ItemPage={ItemPage} field={itemField} path={path} binding={binding} close={done} />,
        };

  const itemRow = (_item: unknown, index: number): Row => {
    const place = { field: itemField, path: [...path, index], binding };
    const summary = summaryOf(place);
    const open = (done: () => void) => {
      const remove = () => {
        done();
        binding.set(path, items.toSpliced(index, 1));
      };
      const deletion: Omit<Row, 'id'> =
        items.length > minItems
          ? confirmedRow(text('ui-delete'), text('form-delete-question'), remove)
          : { label: text('ui-delete'), tone: 'muted', help: text('form-list-shortest', { minItems }) };
      return <ItemPage {...place} picture={summary.icon} close={done} extraRows={[{ ...deletion, id: 'delete' }]} />;
    };
    const help = text(summary.step ? 'form-switched-item-help' : 'form-item-help', {
      place: index + 1,
      count: items.length,
    });
    return { ...summary, id: `item-${index}`, help, open };
  };

  // With only a Next button, the foot of a long list is far away.
  const leave: Row = { id: 'done', label: text('ui-done'), pick: close, help: text('form-list-done-help') };
  const addRow: Row = {
    ...add,
    id: 'add',
    label: text('form-add'),
    value: text('form-list-length', { count: items.length }),
  };
  return <Menu rows={[leave, addRow, ...extraRows, ...items.map(itemRow)]} onBack={close} />;
}
