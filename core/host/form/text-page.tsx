import { valueAt } from '../../settings/field.ts';
import { TextEditor } from '../ui/text-editor.tsx';
import type { FieldPageProps } from './field-props.ts';
import { useSubmit } from './use-submit.ts';

export function TextPage({ field, path, binding, close }: FieldPageProps) {
  const save = async (text: string) =>
    (await binding.allowsText?.(text)) !== false && (await binding.set(path, text)) !== false;
  return (
    <TextEditor
      value={String(valueAt(binding.values, path) ?? '')}
      maxLength={field.maxLength ?? 0}
      help={field.description}
      onDone={useSubmit(save, close)}
      onCancel={close}
    />
  );
}
