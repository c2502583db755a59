import './form.css';
import { text } from '../../messages/text.ts';
import { choicesOf, defaultOf, isPage, rowsOf, valueAt } from '../../settings/field.ts';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { iconUrl, isShown } from './binding.ts';
import { ColorPage, Swatch } from './color-page.tsx';
import type { FieldPageProps, FieldProps } from './field-props.ts';
import { ListPage } from './list-page.tsx';
import { presetControl } from './presets.ts';
import { SetPage } from './set-page.tsx';
import { steppedClock, steppedNumber, stepsIn } from './stepping.ts';
import { TextPage } from './text-page.tsx';

/** With more values than this, A starts adjusting in place of stepping. */
const FEW = 12;

type Control = Omit<Row, 'id' | 'label'>;

function choiceControl({ field, path, binding }: FieldProps, value: unknown): Control {
  const choices = (choicesOf(field) ?? []).filter(
    (choice) => !choice['x-freePlayOnly'] || binding.player?.freePlay !== false,
  );
  const index = choices.findIndex((choice) => choice.const === value);
  const icon = iconUrl(choices[index]?.['x-icon'], binding);
  return {
    value: (
      <>
        {icon && <img src={icon} alt="" />}
        {choices[index]?.title}
      </>
    ),
    help: choices[index]?.description ?? field.description,
    step: (direction) => binding.set(path, choices[wrapped(index + direction, choices.length)]?.const),
    adjusts: choices.length > FEW,
  };
}

function textControl({ field, path, binding }: FieldProps, typed: string): Control {
  const set = (value: string) => binding.set(path, value);
  if (field.format === 'clock')
    return { value: typed, step: (direction) => set(steppedClock(typed, direction)), adjusts: true };
  if (field.format === 'color')
    return {
      value: <Swatch color={typed} />,
      open: (close) => <ColorPage color={typed} onChange={set} close={close} />,
    };
  if (field.format === 'picture') {
    return {
      value: typed ? <img src={binding.art?.(typed)} alt="" /> : text('form-no-picture'),
      help: text('form-pictures-help'),
    };
  }
  return {
    value: typed || '—',
    open: (close) => <TextPage field={field} path={path} binding={binding} close={close} />,
  };
}

function controlFor(props: FieldProps): Control | null {
  const { field, path, binding } = props;
  const value = valueAt(binding.values, path) ?? (field.format === 'picture' ? '' : defaultOf(field));
  const open = (close: () => void) => <FieldPage {...props} close={close} />;
  if (choicesOf(field)) return choiceControl(props, value);
  switch (field.type) {
    case 'boolean':
      return { value: text(value ? 'form-on' : 'form-off'), step: () => binding.set(path, !value) };
    case 'integer':
    case 'number':
      return {
        value: `${value} ${field['x-unit'] ?? ''}`.trim(),
        adjusts: stepsIn(field) > FEW,
        step: (direction, repeats, wrap) => {
          const next = steppedNumber(field, Number(value), direction, repeats, wrap);
          return next !== value && binding.set(path, next);
        },
      };
    case 'string':
      return textControl(props, String(value));
    case 'array':
      return field.items ? { value: text('form-items', { count: (value as unknown[]).length }), open } : null;
    default:
      if (!rowsOf(field).some(([name, row]) => isShown(row, [...path, name], binding))) return null;
      return { ...presetControl(field, value, (values) => binding.set(path, values)), open };
  }
}

/** The row for one field, or none when it is hidden or has nothing to draw. */
export function fieldRows(props: FieldProps, name: string, untitled = name): Row[] {
  const { field, path, binding } = props;
  const control = isShown(field, path, binding) && controlFor(props);
  return control
    ? [
        {
          id: name,
          label: field.title ?? untitled,
          help: field.description,
          icon: iconUrl(field['x-icon'], binding),
          ...control,
        },
      ]
    : [];
}

/** The rows of a page of a form. Every form in the cabinet is drawn from its schema by this. */
export function formRows({ field, path, binding }: FieldProps): Row[] {
  return rowsOf(field).flatMap(([name, row]) => fieldRows({ field: row, path: [...path, name], binding }, name));
}

export function FieldPage(props: FieldPageProps) {
  const { field, close, extraRows = [], picture } = props;
  if (field.type === 'array') return <ListPage {...props} ItemPage={FieldPage} />;
  if (field.properties && (!isPage(field) || field['x-layout'])) return <SetPage {...props} formRows={formRows} />;
  return (
    <Menu
      rows={[...(field.properties ? formRows(props) : fieldRows(props, 'value', text('form-value'))), ...extraRows]}
      onBack={close}
    >
      {picture && <img class="item-picture" src={picture} alt="" />}
    </Menu>
  );
}
