import { text } from '../../messages/text.ts';
import { type Field, valueAt } from '../../settings/field.ts';
import { wrapped } from '../ui/hooks.ts';
import type { Row } from '../ui/row.ts';

const customValues = new WeakMap<object, unknown>();

/**
 * Steps through a page's presets. Values that match none stay among them as Custom for as long as `owner` lives, so a
 * stray step loses no work.
 */
export function presetControl(
  field: Field,
  values: unknown,
  change: (values: unknown) => unknown,
  owner: object = field,
): Pick<Row, 'value' | 'step'> {
  const presets = field['x-presets'];
  if (!presets) return {};
  const index = presets.findIndex((preset) =>
    Object.entries(preset.values).every(([name, value]) => valueAt(values, [name]) === value),
  );
  const step = (direction: 1 | -1) => {
    if (index < 0) customValues.set(owner, values);
    const stops = presets.length + Number(customValues.has(owner));
    const next = presets[wrapped((index < 0 ? presets.length : index) + direction, stops)];
    return change(next ? { ...(values as object), ...next.values } : customValues.get(owner));
  };
  return { value: presets[index]?.title ?? text('form-custom'), step };
}
