import { messageOf, Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import { writableFolder } from '../storage/spare-folder.ts';
import { Chromium } from './chromium.ts';
import { type Display, hasScreen } from './display.ts';
import type { DisplayProcess } from './display-process.ts';
import { Electron } from './electron.ts';
import { lastWorking, noteWorking } from './last-working.ts';

/** In the order that `auto` tries them until one has worked. */
export const allDisplays = (): Display[] => [new Electron(), new Chromium()];

export function chooseDisplays(choice: StartOptions['display']): Display[] {
  const chosen = hasScreen() ? allDisplays().filter(({ name }) => choice === 'auto' || choice === name) : [];
  const [only] = chosen;
  if (only?.name === choice && !only.fetch && !only.locate())
    throw new Refusal(`The ${choice} display was not found. ${only.remedy}`);
  return chosen;
}

/** Why a display that is there is unlikely to start. */
export function obstacleTo(display: Display): string | null {
  const program = display.locate();
  return (program && display.obstacle?.(program)) ?? null;
}

export interface Launched {
  readonly display: Display;
  readonly process: DisplayProcess;
}

/** Starts one display at a time. It needs nothing of the service, so the browser can start while the service loads. */
export class Launcher {
  current: Launched | null = null;
  /** Why the last launch came to nothing. */
  problem = '';
  displays: readonly Display[];

  constructor(
    displays: readonly Display[],
    private readonly data: DataFolder,
    private readonly showing: { url: string; window: boolean },
  ) {
    const working = lastWorking(data);
    const rank = (display: Display) => (display.name === working ? 0 : obstacleTo(display) ? 2 : 1);
    this.displays = displays.toSorted((one, other) => rank(one) - rank(other));
  }

  /** Starts the first display that the machine has. */
  launch(): Launched | null {
    this.problem = '';
    for (const display of this.displays) {
      const program = display.locate();
      if (!program || this.current) continue;
      try {
        const folder = writableFolder(this.data, 'display');
        this.current = { display, process: display.launch(program, { ...this.showing, folder }) };
      } catch (error) {
        this.problem = `The ${display.name} display could not start: ${messageOf(error)}`;
      }
    }
    return this.current;
  }

  /** It goes first at the next start. */
  remember(display: Display): void {
    noteWorking(this.data, display.name);
  }

  /** Lets the others go first from now on. */
  demote(display: Display): void {
    this.displays = [...this.displays.filter((other) => other !== display), display];
  }

  async stop(): Promise<void> {
    await this.current?.process.stop();
    this.current = null;
  }
}
