import { messageOf, Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import { writableFolder } from '../storage/spare-folder.ts';
import { Chromium } from './chromium.ts';
import { type Display, hasScreen } from './display.ts';
import type { DisplayProcess } from './display-process.ts';
import { Electron } from './electron.ts';

/** In the order that `auto` tries them. */
export const allDisplays = (): Display[] => [new Electron(), new Chromium()];

export function chooseDisplays(choice: StartOptions['display']): Display[] {
  const chosen = hasScreen() ? allDisplays().filter(({ name }) => choice === 'auto' || choice === name) : [];
  const [only] = chosen;
  if (only?.name === choice && !only.fetch && !only.locate())
    throw new Refusal(`The ${choice} display was not found. ${only.remedy}`);
  return chosen;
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

  constructor(
    public displays: readonly Display[],
    private readonly data: DataFolder,
    private readonly showing: { url: string; window: boolean },
  ) {}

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

  /** Lets the others go first from now on. */
  demote(display: Display): void {
    this.displays = [...this.displays.filter((other) => other !== display), display];
  }

  async stop(): Promise<void> {
    await this.current?.process.stop();
    this.current = null;
  }
}
