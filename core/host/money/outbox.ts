import { computed } from '@preact/signals';
import type { DoorEdge } from '../../credits/door-reader.ts';
import type { ServiceLink } from '../link/service-link.ts';

const PREFIX = 'coin:';

interface Kept {
  readonly order: number;
  readonly edge: DoorEdge;
}

/** Earlier versions kept a whole pulse, as the number of its chute. */
function keptAs(id: string, json: string): Kept {
  const kept = JSON.parse(json);
  if (typeof kept !== 'number') return kept;
  const control = kept === 1 ? 'coin1' : 'coin2';
  return { order: 0, edge: { id, time: 0, cause: 'worked', line: id, control, down: true, previous: null } };
}

/** Edges of coin switches that the page has read. Each stays in the browser's storage until the service has it on disk. */
export class Outbox {
  /** This page's own, oldest first. */
  private readonly waiting = new Set<DoorEdge>();
  private left: Kept[] = [];
  private order = 0;

  constructor(private readonly link: ServiceLink) {}

  start(): void {
    this.left = Object.entries(localStorage)
      .flatMap(([key, json]) => (key.startsWith(PREFIX) ? keptAs(key.slice(PREFIX.length), json) : []))
      .sort((a, b) => a.order - b.order);
    this.order = this.left.at(-1)?.order ?? 0;
    const saved = computed(() => this.link.topics.credits.value.saved);
    // A service that has restarted, or whose disk works again, can now save what it could not before.
    const resend = () => this.link.state.peek() === 'connected' && this.resend();
    this.link.state.subscribe(resend);
    saved.subscribe((isSaved) => isSaved && resend());
  }

  add(edge: DoorEdge): void {
    this.waiting.add(edge);
    if (this.link.state.peek() === 'connected') void this.send(edge);
    localStorage.setItem(PREFIX + edge.id, JSON.stringify({ order: ++this.order, edge } satisfies Kept));
  }

  private resend(): void {
    if (this.left.length > 0) void this.sendLeft(this.left.map(({ edge }) => edge));
    for (const edge of this.waiting) void this.send(edge);
  }

  private async sendLeft(edges: readonly DoorEdge[]): Promise<void> {
    if (!(await this.link.call.forwardLeftEdges(edges))) return;
    this.left = [];
    for (const { id } of edges) localStorage.removeItem(PREFIX + id);
  }

  private async send(edge: DoorEdge): Promise<void> {
    if (!(await this.link.call.forwardDoorEdge(edge))) return;
    this.waiting.delete(edge);
    localStorage.removeItem(PREFIX + edge.id);
  }
}
