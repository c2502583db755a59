import { randomUUID } from 'node:crypto';
import { createNanoEvents } from 'nanoevents';
import type { MenuCalls } from '#core/protocol/money.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Page } from '../kernel/client.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Screen } from '../kernel/screen.ts';

/** A page whose link is lost is back within a second. */
export const RESUME_MS = 30_000;

interface OpenMenu {
  readonly page: Page;
  readonly pass: string;
  expiry?: NodeJS.Timeout;
}

/** Gives the display's page the operator role for as long as its menu is open. */
export class MenuAccess implements Feature {
  /** The operator has left the menu. */
  readonly events = createNanoEvents<{ closed(): void }>();
  readonly calls: Handlers<MenuCalls> = {
    resumeMenu: { roles: DISPLAY, args: [ARG.id], run: (pass, page) => this.resume(page as Page, pass) },
    closeMenu: { roles: DISPLAY, args: [ARG.id], run: (pass) => this.close(pass) },
  };
  private menu: OpenMenu | null = null;

  constructor(private readonly screen: Screen) {}

  start(): void {
    this.screen.events.on('freed', () => {
      if (this.menu) this.menu.expiry ??= setTimeout(() => this.takeBack(), RESUME_MS).unref();
    });
  }

  /** For a press of the Test switch, or the right PIN. */
  open(page: Page): void {
    const pass = randomUUID();
    this.grant(page, pass);
    page.emit('menuOpened', { pass });
  }

  /** Ends the operator's stay, whether or not the page has asked. */
  shut(): void {
    this.takeBack();
    this.events.emit('closed');
  }

  private resume(page: Page, pass: string): boolean {
    if (this.menu?.pass !== pass) return false;
    this.grant(page, pass);
    return true;
  }

  private close(pass: string): void {
    if (this.menu?.pass === pass) this.shut();
  }

  private grant(page: Page, pass: string): void {
    this.takeBack();
    this.menu = { page, pass };
    page.roles.add('operator');
  }

  private takeBack(): void {
    clearTimeout(this.menu?.expiry);
    this.menu?.page.roles.delete('operator');
    this.menu = null;
  }
}
