import { signal } from '@preact/signals';
import { messageOf } from '../../refusal.ts';

const SHOWN_MS = 4500;

/** One short message at the foot of the screen. */
export class Notices {
  readonly current = signal<{ text: string; tone: 'good' | 'bad' } | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  show(text: string, tone: 'good' | 'bad' = 'good'): void {
    this.current.value = { text, tone };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.current.value = null;
    }, SHOWN_MS);
  }

  /** For `catch`: says why a call was refused. */
  readonly showError = (error: unknown): void => this.show(messageOf(error).split('\n')[0] ?? '', 'bad');
}
