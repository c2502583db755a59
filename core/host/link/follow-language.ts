import { speak } from '../../messages/text.ts';
import type { ServiceLink } from './service-link.ts';

/** Has the page speak the cabinet's language, now and after each change. The link must be connected. */
export function followLanguage(link: ServiceLink): void {
  link.topics.language.subscribe((language) => {
    document.documentElement.lang = language.tag;
    speak(language);
  });
}
