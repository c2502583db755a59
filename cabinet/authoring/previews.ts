import * as v from 'valibot';
import type { AuthoringCalls, Preview } from '#core/protocol/authoring.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';

/** A terminal would obey control characters. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, ' ');

/** What `upright dev` has built, for the page to play. Any other cabinet has no preview. */
export class Previews implements Feature {
  readonly calls: Handlers<Pick<AuthoringCalls, 'currentPreview' | 'printForAuthor'>> = {
    currentPreview: { roles: DISPLAY, args: [], run: () => this.current },
    printForAuthor: {
      roles: DISPLAY,
      args: [v.array(ARG.text)],
      run: (lines) => void (this.current && console.log(printable(lines.join('\n')))),
    },
  };
  current: Preview | null = null;

  constructor(private readonly hub: Hub) {}

  show(preview: Preview): void {
    this.current = preview;
    this.hub.emit('preview', preview);
  }
}
