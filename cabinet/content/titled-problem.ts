import type { Text } from '#core/messages/message.ts';
import type { Field } from '#core/settings/field.ts';
import { shortened } from '../validation/allowed.ts';
import { atPlace, type Problem } from '../validation/explain.ts';

/** Names a problem's row by its title, as an editor or a heading shows it. Which item it is, the caller knows. */
export function titledProblem(form: Field, { path, message }: Problem): Text {
  let field = form;
  const titles = path.flatMap((part) => {
    field = (typeof part === 'number' ? field.items : field.properties?.[part]) ?? {};
    return typeof part === 'number' ? [] : (field.title ?? shortened(part));
  });
  return atPlace(titles.join(', '), message);
}
