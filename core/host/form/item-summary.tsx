import { text } from '../../messages/text.ts';
import { choicesOf, type Field, type Path, rowsOf, valueAt } from '../../settings/field.ts';
import type { Row } from '../ui/row.ts';
import { Swatch } from './color-page.tsx';
import type { FieldProps } from './field-props.ts';

interface Part {
  readonly field: Field;
  readonly path: Path;
  readonly value: unknown;
}

function wordsFor({ field, value }: Part): string[] {
  const choice = choicesOf(field)?.find((candidate) => candidate.const === value);
  if (choice) return [choice.title];
  if (typeof value === 'number') return [`${field.title ?? ''} ${value}`.trim()];
  return typeof value === 'string' && value && !field.format ? [value] : [];
}

/** How an item reads in its list: its words, its picture or colour, and its first switch, which works from there. */
export function summaryOf({ field, path, binding }: FieldProps): Pick<Row, 'label' | 'icon' | 'value' | 'step'> {
  const places = field.properties
    ? rowsOf(field).map(([name, row]) => ({ field: row, path: [...path, name] }))
    : [{ field, path }];
  const parts = places.map((place): Part => ({ ...place, value: valueAt(binding.values, place.path) }));
  const textOf = (format: Field['format']) =>
    parts.find((part) => part.value && part.field.format === format)?.value as string | undefined;
  const [picture, color] = [textOf('picture'), textOf('color')];
  const toggle = parts.find((part) => part.field.type === 'boolean');
  return {
    label: parts.flatMap(wordsFor).join(' · ') || color || picture?.split('/').at(-1) || text('form-item'),
    icon: picture && binding.art?.(picture),
    value: (
      <>
        {color && <Swatch color={color} />}
        {toggle && text(toggle.value ? 'form-on' : 'form-off')}
      </>
    ),
    ...(toggle && { step: (_direction, repeats) => repeats === 0 && binding.set(toggle.path, !toggle.value) }),
  };
}
