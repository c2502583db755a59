import { useRef, useState } from 'preact/hooks';
import { text, textOf } from '../../messages/text.ts';
import { rowsOf, totalOf, totalProblem, valueAt, withValueAt } from '../../settings/field.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { Binding } from './binding.ts';
import type { FieldPageProps, FieldProps } from './field-props.ts';
import { IconGrid } from './icon-grid.tsx';
import { presetControl } from './presets.ts';

interface SetProps extends FieldPageProps {
  formRows(props: FieldProps): Row[];
}

/** A page whose rows count only together. A set that breaks its total is explained, and never passed on. */
export function SetPage({ field, path, binding, close, extraRows = [], formRows }: SetProps) {
  const [unfitting, setUnfitting] = useState<unknown>();
  const draft = unfitting ?? valueAt(binding.values, path);
  const [leaving, setLeaving] = useState(false);
  const page = useRef(null);
  const total = field['x-total'];
  const problemWith = (values: unknown) => (total ? totalProblem(total, values) : null);
  const change = (values: unknown) => {
    const fits = !problemWith(values);
    setUnfitting(fits ? undefined : values);
    return fits ? binding.set(path, values) : undefined;
  };
  const drafted: Binding = {
    ...binding,
    values: withValueAt(binding.values, path, draft),
    set: (changed, value) => change(withValueAt(draft, changed.slice(path.length), value)),
  };

  const presets = field['x-presets'];
  const preset: Row | undefined = presets && {
    id: 'preset',
    label: text('form-preset'),
    help: field.description,
    ...presetControl(field, draft, change, page),
  };
  const shortcuts = Object.fromEntries(
    (presets ?? [])
      .slice(0, 10)
      .map(({ values }, index) => [(index + 1) % 10, () => change({ ...(draft as object), ...values })]),
  );
  const summary = total ? text('form-total', { title: total.title, total: totalOf(total, draft) }) : '';
  const flaw = problemWith(draft);
  const problem = flaw && textOf(flaw);
  const leave = () => (problem ? setLeaving(true) : close());
  const rows = formRows({ field, path, binding: drafted });

  if (leaving)
    return (
      <Confirm
        question={problem ?? ''}
        no={text('form-keep-editing')}
        yes={text('form-undo-and-leave')}
        onYes={close}
        onBack={close}
        onNo={() => setLeaving(false)}
      />
    );
  if (field['x-layout'] === 'grid' && rowsOf(field).length === rows.length && extraRows.length === 0) {
    return (
      <IconGrid rows={rows} preset={preset} summary={summary} shortcuts={shortcuts} problem={problem} leave={leave} />
    );
  }
  return (
    <Menu
      rows={[...(preset ? [preset] : []), ...rows, ...extraRows]}
      warning={problem}
      onBack={leave}
      handlers={shortcuts}
    >
      {summary && <p class="total">{summary}</p>}
    </Menu>
  );
}
