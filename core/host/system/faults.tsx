import './system.css';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { messageOf, stackOf } from '../../refusal.ts';
import type { ServiceLink } from '../link/service-link.ts';

/** An error in something that runs for every frame must not flood the link. */
const QUIET_MS = 10_000;
/** Long enough for the report to leave, and for a fault that comes straight back not to spin. */
const RELOAD_MS = 1500;

/** Sends the page's errors to the service's log. */
export class Faults {
  private readonly recent = new Set<string>();

  constructor(private readonly link: ServiceLink) {
    addEventListener('error', ({ error, message }) => this.report(error ?? message));
    addEventListener('unhandledrejection', ({ reason }) => this.report(reason));
  }

  private report(error: unknown): void {
    const message = messageOf(error);
    if (this.recent.has(message)) return;
    this.recent.add(message);
    setTimeout(() => this.recent.delete(message), QUIET_MS);
    this.link.call.logHostError(message, stackOf(error)).catch(() => {});
  }

  /** For an error that leaves nothing to show. All that matters is in the service, so a new page loses little. */
  readonly startOver = (error: unknown): void => {
    reportError(error);
    setTimeout(() => location.reload(), RELOAD_MS);
  };
}

export function FaultBoundary({ faults, children }: { faults: Faults; children: ComponentChildren }) {
  const [error] = useErrorBoundary(faults.startOver);
  return error ? <p class="apology">{text('system-starting-over')}</p> : children;
}
