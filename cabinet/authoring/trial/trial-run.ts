import { setTimeout as delay } from 'node:timers/promises';
import type { ToStage } from '#core/protocol/stage.ts';
import { messageOf } from '#core/refusal.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { plainLaunch } from './launch.ts';
import { Shot } from './shot.ts';
import { CannotTry, UnseenStage } from './unseen-stage.ts';

const SCREEN = [800, 600] as const;
const PATIENCE_MS = 40_000;
/** Waits are counted in looks and not in time, so a slow or busy machine gives the game longer. */
const LOOK_EVERY_MS = 250;
const LOOKS = {
  /** With nothing new loaded, before a picture counts as the game's own. */
  settling: 3,
  /** The same for engines that start slowly, or show their logo first. */
  pastALogo: 16,
  /** With nothing new loaded, before a blank picture counts as one. */
  blank: 20,
};
/** However few the looks, a picture counts after the first of these times, and a blank one after the second. */
const LONGEST_MS = { settling: 15_000, blank: 45_000 };
const IS_PICO_8_OR_CONSTRUCT = `'pico8_buttons' in window || 'c3_runtimeInterface' in window`;
const HELD_MS = 150;
/** A picture from play makes the cover only if it has this much more in it than the title screen. */
const RICHER = 1.5;

/** What was seen of a game. */
export interface Sighting {
  /** Why the cabinet would have ended it. */
  failure?: string;
  /** What went wrong and ended nothing. */
  readonly troubles: string[];
  missing: readonly string[];
  /** Its best picture, unless all were blank. */
  shot?: Shot;
  /** Whether the picture changed once the game had loaded, by itself or at a press. */
  moved: boolean;
  title?: string;
}

class TrialRun {
  readonly seen: Sighting = { troubles: [], missing: [], moved: false };
  private readonly heard = new Set<string>();

  constructor(
    private readonly stage: UnseenStage,
    private readonly manifest: Manifest,
  ) {}

  async play(isStranger: boolean): Promise<void> {
    const { manifest, stage, seen } = this;
    await this.sendAndAwait({ type: 'load', manifest, saves: {} }, 'loaded');
    await this.sendAndAwait({ type: 'start', launch: plainLaunch(manifest, stage.folder) }, 'started');
    const first = await this.settle(isStranger);
    const later = manifest.kind === 'web' ? await this.pressThePanel() : [];
    seen.moved = later.some((shot) => !shot.equals(first));
    const worth = (shot: Shot) => shot.detail * (shot === first ? RICHER : 1);
    seen.shot = [first, ...later].filter(({ isBlank }) => !isBlank).sort((a, b) => worth(b) - worth(a))[0];
    seen.title = await stage.page
      .frames()[1]
      ?.title()
      .catch(() => undefined);
  }

  /** Waits until the game has loaded all that it wants to and shows something. */
  private async settle(isStranger: boolean): Promise<Shot> {
    const { stage, heard, manifest } = this;
    let [quiet, requests] = [0, stage.requests];
    for (const began = Date.now(); ; ) {
      await this.wait(LOOK_EVERY_MS);
      quiet = requests === stage.requests ? quiet + 1 : 0;
      requests = stage.requests;
      const settling = manifest.kind !== 'web' ? 0 : (await this.showsALogo()) ? LOOKS.pastALogo : LOOKS.settling;
      const waited = Date.now() - began;
      if (quiet < settling && waited < LONGEST_MS.settling) continue;
      const shot = await this.look();
      const waitsOn =
        (isStranger || heard.has('trouble')) && quiet < settling + LOOKS.blank && waited < LONGEST_MS.blank;
      if (!shot.isBlank || !waitsOn) return shot;
    }
  }

  private async showsALogo(): Promise<boolean> {
    if (this.heard.has('compiling')) return true;
    const answer = this.stage.page
      .frames()[1]
      ?.evaluate<boolean>(IS_PICO_8_OR_CONSTRUCT)
      .catch(() => false);
    return (await Promise.race([answer, delay(LOOK_EVERY_MS, true)])) === true;
  }

  private async pressThePanel(): Promise<Shot[]> {
    const shots: Shot[] = [];
    for (const control of ['start', 'a', 'left'] as const) {
      await this.send({ type: 'control', event: { player: 1, control, phase: 'press' } });
      await this.wait(HELD_MS);
      await this.send({ type: 'control', event: { player: 1, control, phase: 'release' } });
      await this.wait(HELD_MS);
      shots.push(await this.look());
    }
    return shots;
  }

  private async look(): Promise<Shot> {
    const png = await this.stage.page.screenshot({ caret: 'initial' }).catch(() => null);
    if (png) return Shot.of(png);
    // A game that still answers has not hung.
    await this.send();
    throw new CannotTry('It draws too slowly here, without a graphics card.');
  }

  private async sendAndAwait(message: ToStage, answer: string): Promise<void> {
    await this.send(message);
    for (const deadline = Date.now() + PATIENCE_MS; !this.heard.has(answer); await this.wait(LOOK_EVERY_MS / 5))
      if (Date.now() > deadline) throw new Error('The game never finished loading.');
  }

  private async wait(milliseconds: number): Promise<void> {
    await delay(milliseconds);
    await this.send();
  }

  private async send(...messages: ToStage[]): Promise<void> {
    for (const message of await this.stage.exchange(messages)) {
      // As on a cabinet, nothing counts after game over.
      if (message.type === 'failed' && !this.heard.has('finish')) throw new Error(message.stack);
      if (message.type === 'trouble') this.seen.troubles.push(message.text);
      this.heard.add(message.type);
    }
  }
}

/**
 * Starts the built game in a folder unseen, and plays it for a moment. A stranger's game, which came without a
 * manifest, is given longer to show a picture.
 */
export async function runUnseen(folder: string, manifest: Manifest, isStranger: boolean): Promise<Sighting> {
  const stage = new UnseenStage(folder, manifest, PATIENCE_MS);
  const run = new TrialRun(stage, manifest);
  try {
    await stage.open({ size: SCREEN });
    await run.play(isStranger).catch((error) => {
      if (error instanceof CannotTry) throw error;
      const cause = messageOf(error);
      // The browser's driver names itself first when the page has hung, crashed or gone.
      run.seen.failure = cause.startsWith('page.') ? 'The game has stopped answering.' : cause;
    });
    return { ...run.seen, missing: [...stage.missing] };
  } finally {
    await stage.close();
  }
}
