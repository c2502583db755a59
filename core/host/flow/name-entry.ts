import { computed, signal } from '@preact/signals';
import type { Link } from '../link/context.ts';
import type { Ui } from '../ui/context.ts';
import { until } from '../until.ts';
import { NameDraft } from './name-draft.ts';
import { type Claim, closeClaims, openClaims, type Results } from './results.ts';

/** The names that are asked for after one visit. They outlast their screen, which the operator menu takes away. */
export class NameEntry {
  readonly drafts = signal<readonly NameDraft[]>([]);
  readonly unfinished = computed(() => this.drafts.value.filter(({ state }) => state.value !== 'done'));

  constructor(
    readonly results: Results,
    private readonly link: Link,
    private readonly ui: Ui,
  ) {}

  /** Resolves when all are given. A name that merges two rows can lift another player onto the table, who is asked too. */
  async ask(claims: readonly Claim[]): Promise<void> {
    if (claims.length === 0) return closeClaims(this.link, this.results);
    const fresh = claims.map((claim) => new NameDraft(claim, (name) => this.give(claim, name), this.ui));
    this.drafts.value = [...this.drafts.peek(), ...fresh];
    await until(() => this.unfinished.value.length === 0 || null);
    const wasAsked = ({ player }: Claim) => this.drafts.peek().some(({ claim }) => claim.player === player);
    return this.ask((await openClaims(this.link, this.results)).filter((claim) => !wasAsked(claim)));
  }

  /** For when the players have left, or the page is about to: they keep what they had typed. */
  async keepTyped(): Promise<void> {
    await Promise.allSettled(this.unfinished.peek().map(({ claim, name }) => this.give(claim, name.peek())));
    await closeClaims(this.link, this.results);
  }

  private give({ ids }: Claim, name: string): Promise<boolean> {
    return this.link.call.nameScores(this.results.game.id, ids, name);
  }
}
