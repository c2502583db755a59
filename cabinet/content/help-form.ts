import { text } from '#core/messages/text.ts';
import type { Field } from '#core/settings/field.ts';
import manifestSchema from '#schemas/manifest.schema.json';

const { maxItems, items: helpPage } = manifestSchema.properties.help;

/** The manifest's help pages as a form, for the editor. Its keys are those by which a page translates it. */
export const helpForm = (): Field => ({
  title: text('content-form-help'),
  description: text('content-form-help_help'),
  type: 'array',
  minItems: 1,
  maxItems,
  items: {
    type: 'object',
    required: helpPage.required,
    properties: {
      title: {
        ...helpPage.properties.title,
        type: 'string',
        title: text('content-form-help_item-title'),
        description: text('content-form-help_item-title_help'),
      },
      text: {
        ...helpPage.properties.text,
        type: 'string',
        title: text('content-form-help_item-text'),
        description: text('content-form-help_item-text_help'),
      },
      image: {
        ...helpPage.properties.image,
        type: 'string',
        format: 'picture',
        title: text('content-form-help_item-image'),
        description: text('content-form-help_item-image_help'),
      },
    },
  },
});
