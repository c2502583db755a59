import type { Field } from '#schemas/generated/form.ts';

/** Gives the words to show in place of a form's own. */
export type Rewording = (key: string, words: string) => string;

const keyPart = (name: unknown) => String(name).replace(/[^\w-]/g, '-');

/**
 * A copy of a form with each text reworded. A text's key follows from its place: a title has its field's key, a row
 * adds `-NAME` to its page's, and the other texts add an ending such as `_help`.
 */
export function reworded(field: Field, key: string, reword: Rewording): Field {
  const titled = <Part extends { title?: string; description?: string }>(part: Part, partKey: string): Part => ({
    ...part,
    ...(part.title && { title: reword(partKey, part.title) }),
    ...(part.description && { description: reword(`${partKey}_help`, part.description) }),
  });
  const { properties, items, oneOf, 'x-unit': unit, 'x-presets': presets, 'x-total': total } = field;
  const rows = Object.entries(properties ?? {});
  return {
    ...titled(field, key),
    ...(unit && { 'x-unit': reword(`${key}_unit`, unit) }),
    ...(total && { 'x-total': titled(total, `${key}_total`) }),
    ...(oneOf && { oneOf: oneOf.map((choice) => titled(choice, `${key}_is-${keyPart(choice.const)}`)) }),
    ...(presets && { 'x-presets': presets.map((preset, index) => titled(preset, `${key}_preset-${index + 1}`)) }),
    ...(items && { items: reworded(items, `${key}_item`, reword) }),
    ...(properties && {
      properties: Object.fromEntries(
        rows.map(([name, row]) => [name, reworded(row, `${key}-${keyPart(name)}`, reword)]),
      ),
    }),
  };
}

/** The key of the field at a setting's dotted path. All games share theirs. */
export const settingTextKey = (dotted: string): string => `setting-${keyPart(dotted.replace(/^games\.[^.]+/, 'game'))}`;
