import type { Calls, Topics } from '#core/protocol/service.ts';
import { token } from '#core/tokens.ts';

/**
 * A part of the service. A command that runs while the cabinet is off builds every feature but starts none,
 * so a constructor does no work.
 */
export interface Feature {
  readonly calls?: Partial<Calls>;
  readonly topics?: { readonly [Name in keyof Topics]?: () => Topics[Name] };
  start?(): void | Promise<void>;
  stop?(): void | Promise<void>;
}

export const FEATURE = token<Feature>('Feature');

export interface StartOptions {
  readonly display: 'auto' | 'electron' | 'chromium' | 'none';
  readonly window: boolean;
  /** Left out, the usual port, or any if that one is taken. */
  readonly port?: number;
  /** Each as PROTOCOL:PATH. */
  readonly serial: readonly string[];
}

export const START_OPTIONS = token<StartOptions>('StartOptions');
