import type { Field, Path } from '../../settings/field.ts';
import type { Row } from '../ui/row.ts';
import type { Binding } from './binding.ts';

export interface FieldProps {
  readonly field: Field;
  readonly path: Path;
  readonly binding: Binding;
}

export interface FieldPageProps extends FieldProps {
  close(): void;
  /** Shown after the form's own rows. */
  readonly extraRows?: readonly Row[];
  /** The URL of a picture to show above the rows. */
  readonly picture?: string | undefined;
}
