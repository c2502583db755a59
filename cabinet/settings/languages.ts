import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Text } from '#core/messages/message.ts';
import { catalogueOf, ENGLISH_TAG, type Language, textIn } from '#core/messages/text.ts';
import languageForm from '#schemas/settings/language.schema.json';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import { built } from '../kernel/paths.ts';
import type { Settings } from './settings.ts';

const tags = () => readdirSync(built('languages')).map((file) => basename(file, '.ftl'));

function languageOf(tag: string): Language {
  const file = built('languages', `${tag}.ftl`);
  return { tag, source: tag === ENGLISH_TAG ? '' : new TextDecoder().decode(readFileSync(file)) };
}

/** For the few texts that the service must put into words for players, such as a name that it stores. */
export const textInLanguage = (tag: string, shown: Text): string => textIn(catalogueOf(languageOf(tag)), shown);

/** Offers each language that was built, and hands the pages the one that is chosen. */
export class Languages implements Feature {
  readonly topics = { language: () => languageOf(this.settings.current.language) };
  private stopListening?: () => void;

  constructor(
    private readonly settings: Settings,
    private readonly hub: Hub,
  ) {}

  get sections() {
    return { language: { ...languageForm, enum: tags().sort() } };
  }

  start(): void {
    this.stopListening = this.settings.events.on('changed', (keys) => {
      if (keys.includes('language')) this.hub.changed('language');
    });
  }

  stop(): void {
    this.stopListening?.();
  }
}
