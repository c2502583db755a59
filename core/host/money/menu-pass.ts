import { text } from '../../messages/text.ts';
import type { HostFeature } from '../feature.ts';
import type { Flow } from '../flow/flow.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Layers } from '../ui/layers.ts';
import type { Notices } from '../ui/notices.ts';

/** Opens the operator menu when the service lets this page in, and gives the role back when it closes. */
export class MenuPass implements HostFeature {
  private pass: string | null = null;
  /** Test was pressed twice on Back. The service takes the second press for a wish to come in. */
  private reopensByMistake = false;

  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
    private readonly layers: Layers,
    private readonly notices: Notices,
  ) {}

  start(): void {
    this.link.on('menuOpened', ({ pass }) => {
      this.pass = pass;
      if (this.reopensByMistake) this.giveBack();
      else this.layers.act('a', () => this.flow.openOperator());
      this.reopensByMistake = false;
    });
    this.layers.events.on('doubled', ({ button }) => {
      this.reopensByMistake = button === 'test' && !this.flow.operatorOpen.peek();
    });
    this.flow.operatorOpen.subscribe((open) => open || this.giveBack());
    // This goes out before any call that has waited for the link.
    this.link.state.subscribe((state) => state === 'connected' && this.resume());
  }

  private giveBack(): void {
    const { pass } = this;
    this.pass = null;
    // After the edge of a Test press that has closed the menu, which would otherwise open it again.
    if (pass) queueMicrotask(() => void this.link.call.closeMenu(pass));
  }

  private async resume(): Promise<void> {
    const { pass } = this;
    if (!pass || (await this.link.call.resumeMenu(pass)) || this.pass !== pass) return;
    this.flow.closeOperator();
    this.notices.show(text('access-menu-lost'));
  }
}
