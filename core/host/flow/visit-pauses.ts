import { batch, computed, signal } from '@preact/signals';

/** The game cannot go on until the players have answered. */
export type Question = { readonly kind: 'credit'; readonly question: string } | { readonly kind: 'time' };

/** Why the game is paused, which decides what covers it. */
export type Interruption =
  | { readonly kind: 'idle' }
  | { readonly kind: 'menu' | 'quit' | 'ready' }
  | { readonly kind: 'command'; readonly id: string }
  | Question;

const IDLE: Interruption = { kind: 'idle' };

/** What lies over a game, from the top: "Still there?", a menu, and a question. Leaving one uncovers the next. */
export class VisitPauses {
  readonly idle = signal(false);
  readonly question = signal<Question | null>(null);
  private readonly menu = signal<Exclude<Interruption, { kind: 'idle' }> | null>(null);
  readonly beneathIdle = computed(() => this.menu.value ?? this.question.value);
  readonly top = computed(() => (this.idle.value ? IDLE : this.beneathIdle.value));

  constructor(private readonly onChange: () => void) {}

  show(interruption: Interruption): void {
    this.change(() => {
      if (interruption.kind === 'idle') this.idle.value = true;
      else this.menu.value = interruption;
    });
  }

  resume(): void {
    this.change(() => {
      if (this.idle.peek()) this.idle.value = false;
      else this.menu.value = null;
    });
  }

  /** With null, the question has been answered. */
  ask(question: Question | null): void {
    this.change(() => {
      this.question.value = question;
    });
  }

  private change(work: () => void): void {
    this.onChange();
    batch(work);
  }
}
