import { useState } from 'preact/hooks';
import { textOf } from '../../messages/text.ts';
import { type Field, rowsOf, totalOf, totalProblem, valueAt, withValueAt } from '../../settings/field.ts';
import { Confirm } from '../ui/confirm.tsx';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { Binding } from './binding.ts';
import type { FieldPageProps, FieldProps } from './field-props.ts';
import { IconGrid } from './icon-grid.tsx';

/** Steps through a page's presets. */
export function presetControl(
  field: Field,
  values: unknown,
  change: (values: unknown) => unknown,
): Pick<Row, 'value' | 'step'> {
  const presets = field['x-presets'];
  if (!presets) return {};
  const index = presets.findIndex((preset) =>
    Object.entries(preset.values).every(([name, value]) => valueAt(values, [name]) === value),
  );
  return {
    value: presets[index]?.title ?? 'Custom',
    step: (direction) =>
      change({ ...(values as object), ...presets[index < 0 ? 0 : wrapped(index + direction, presets.length)]?.values }),
  };
}

interface SetProps extends FieldPageProps {
  formRows(props: FieldProps): Row[];
}

/** A page whose rows count only together. A set that breaks its total is explained, and never passed on. */
export function SetPage({ field, path, binding, close, extraRows = [], formRows }: SetProps) {
  const [unfitting, setUnfitting] = useState<unknown>();
  const draft = unfitting ?? valueAt(binding.values, path);
  const [leaving, setLeaving] = useState(false);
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
    label: 'Preset',
    help: field.description,
    ...presetControl(field, draft, change),
  };
  const shortcuts = Object.fromEntries(
    (presets ?? [])
      .slice(0, 10)
      .map(({ values }, index) => [(index + 1) % 10, () => change({ ...(draft as object), ...values })]),
  );
  const summary = total ? `${total.title}: ${totalOf(total, draft)}` : '';
  const flaw = problemWith(draft);
  const problem = flaw && textOf(flaw);
  const leave = () => (problem ? setLeaving(true) : close());
  const rows = formRows({ field, path, binding: drafted });

  if (leaving)
    return (
      <Confirm
        question={problem ?? ''}
        no="Keep changing it"
        yes="Use the last that fitted"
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
