import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

/** The messages of one language, in Fluent's syntax. They are parsed on first use. */
export class Catalogue {
  private parsed?: FluentBundle;

  constructor(
    readonly locale: string,
    private readonly source: string,
  ) {}

  /** Undefined for a key that it lacks. */
  format(key: string, values?: Record<string, FluentVariable>): string | undefined {
    const pattern = this.bundle.getMessage(key)?.value;
    // Given a list for its errors, Fluent marks a missing value in the text and does not throw.
    return pattern ? this.bundle.formatPattern(pattern, values, []) : undefined;
  }

  private get bundle(): FluentBundle {
    if (this.parsed) return this.parsed;
    this.parsed = new FluentBundle(this.locale, { useIsolating: false });
    this.parsed.addResource(new FluentResource(this.source));
    return this.parsed;
  }
}
