import attract from '#schemas/settings/attract.schema.json';
import display from '#schemas/settings/display.schema.json';
import hours from '#schemas/settings/hours.schema.json';
import sound from '#schemas/settings/sound.schema.json';
import type { Feature } from '../kernel/feature.ts';

/** The sections that only the pages act on. */
export class Presentation implements Feature {
  readonly sections = { display, sound, attract, hours };
}
