import { text } from '#core/messages/text.ts';
import type { Field } from '#core/settings/field.ts';
import manifestSchema from '#schemas/manifest.schema.json';

const { maxItems, items: helpPage } = manifestSchema.properties.help;

/** The manifest's help pages as a form, for the editor. */
export const helpForm = (): Field => ({
  title: text('content-help-title'),
  description: text('content-help-description'),
  type: 'array',
  minItems: 1,
  maxItems,
  items: {
    type: 'object',
    required: helpPage.required,
    properties: {
      title: { ...helpPage.properties.title, type: 'string', title: text('content-help-page-title') },
      text: { ...helpPage.properties.text, type: 'string', title: text('content-help-page-text') },
      image: {
        ...helpPage.properties.image,
        type: 'string',
        format: 'picture',
        title: text('content-help-page-picture'),
      },
    },
  },
});
