import { token } from '#core/tokens.ts';

export interface StartOptions {
  readonly display: 'auto' | 'electron' | 'chromium' | 'none';
  readonly window: boolean;
  /** Left out, the usual port, or any if that one is taken. */
  readonly port?: number;
  /** Each as PROTOCOL:PATH. */
  readonly serial: readonly string[];
}

export const START_OPTIONS = token<StartOptions>('StartOptions');
