import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { choicesOf, defaultOf, type Field, isValues, rowsOf, valueAt, withValueAt } from '../../settings/field.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { Binding } from './binding.ts';
import type { FieldPageProps } from './field-props.ts';
import { summaryOf } from './item-summary.tsx';
import { TextPage } from './text-page.tsx';
import { useSubmit } from './use-submit.ts';

export const HOW_PICTURES_COME = 'Pictures are added with "upright content import".';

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
    return <TextPage field={field} path={[]} binding={own((_, text) => add(text))} close={close} />;
  const save: Row = { label: 'Add to the list', tone: 'primary', pick: () => submit(draft) };
  const drafted = own((changed, value) => void setDraft(withValueAt(draft, changed, value)));
  return <ItemPage field={field} path={[]} binding={drafted} close={close} extraRows={[save]} />;
}

export function ListPage({ field, path, binding, close, extraRows = [], ItemPage }: ListProps) {
  const { items: itemField = {}, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = field;
  const items = (valueAt(binding.values, path) ?? []) as unknown[];

  const add: Row = needsPicture(itemField)
    ? { label: 'Add', tone: 'muted', help: HOW_PICTURES_COME }
    : items.length >= maxItems
      ? { label: 'Add', tone: 'muted', help: `The list is full: it holds ${maxItems}.` }
      : {
          label: 'Add',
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
      const deleteRow: Row =
        items.length > minItems
          ? confirmedRow('Delete', 'Delete this item from the list?', remove)
          : { label: 'Delete', tone: 'muted', help: `At least ${minItems} must stay.` };
      return <ItemPage {...place} picture={summary.icon} close={done} extraRows={[deleteRow]} />;
    };
    const sideways = summary.step ? 'switch it on and off' : 'turn the page';
    return { ...summary, help: `${index + 1} of ${items.length}. Left and right ${sideways}.`, open };
  };

  // With only a Next button, the foot of a long list is far away.
  const leave: Row = { label: 'Done', pick: close, help: 'Every change is stored as it is made.' };
  return (
    <Menu
      rows={[leave, { ...add, value: `${items.length} in the list` }, ...extraRows, ...items.map(itemRow)]}
      onBack={close}
    />
  );
}
