// The first step of the build. The later ones import what it writes.
import { generateMessages } from './messages.ts';
import { generateSchemaTypes } from './schema-types.ts';

generateMessages();
await generateSchemaTypes();
