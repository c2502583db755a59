import type { GameSetup } from '../../protocol/games.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Runner } from '../runners/runner.ts';
import { WebStage } from './web-stage.ts';

/** Runs each web game in a frame of its own. */
export class WebRunner implements Runner {
  readonly kinds = ['web'] as const;
  private last?: WebStage;

  constructor(private readonly link: ServiceLink) {}

  open({ manifest, saves }: GameSetup): WebStage {
    // A player who goes straight back in must find what the last visit stored as it closed.
    this.last = new WebStage(this.link, manifest, this.last?.closing);
    void this.last.load(manifest, saves);
    return this.last;
  }
}
