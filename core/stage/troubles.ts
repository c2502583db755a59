import { type FromStage, STACK_LENGTH } from '../protocol/stage.ts';

const MOST_PER_VISIT = 20;

/** Reports what goes wrong in a game that plays on. A fault that comes on every frame is reported once. */
export class Troubles {
  private readonly reported = new Set<string>();

  constructor(private readonly send: (message: FromStage) => void) {}

  report(text: string): void {
    if (this.reported.has(text) || this.reported.size >= MOST_PER_VISIT) return;
    this.reported.add(text);
    this.send({ type: 'trouble', text: text.slice(0, STACK_LENGTH) });
  }
}
