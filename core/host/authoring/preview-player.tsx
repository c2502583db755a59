import { effect, signal } from '@preact/signals';
import type { Preview } from '../../protocol/authoring.ts';
import type { HostFeature } from '../feature.ts';
import type { Flow } from '../flow/flow.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Runners } from '../runners/runners.ts';
import type { Notices } from '../ui/notices.ts';
import { until } from '../until.ts';
import { PreviewProblem } from './preview-problem.tsx';

/** Under `upright dev`, goes straight into each new build of the game, and shows what went wrong with it. */
export class PreviewPlayer implements HostFeature {
  private readonly preview = signal<Preview | null>(null);
  private launches = Promise.resolve();

  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
    private readonly runners: Runners,
    private readonly notices: Notices,
  ) {}

  start(): void {
    effect(() => this.relayPrintout());
    this.link.on('preview', (preview) => this.show(preview));
    void this.link.call.currentPreview().then((preview) => preview && this.show(preview));
  }

  /** The key makes it anew over each screen, so that it is always the last to have taken the controls. */
  readonly Overlay = () => {
    const preview = this.preview.value;
    if (!preview?.problem || this.flow.operatorOpen.value) return null;
    const retry = preview.game === null ? undefined : () => this.play({ ...preview, problem: null });
    return <PreviewProblem key={this.flow.screenName.value} problem={preview.problem} onRetry={retry} />;
  };

  private show(preview: Preview): void {
    if (preview.build !== this.preview.peek()?.build) return this.play(preview);
    this.preview.value = preview;
    const visit = this.flow.visit.peek();
    if (visit?.playing) visit.interrupt({ kind: 'menu' });
  }

  private play(preview: Preview): void {
    this.preview.value = preview;
    const { game, build } = preview;
    if (game !== null)
      this.launches = this.launches.then(() => (build === this.preview.peek()?.build ? this.launch(game) : undefined));
  }

  private relayPrintout(): (() => void) | undefined {
    const screen = this.flow.screen.value;
    if (!this.preview.value || !('run' in screen)) return;
    return screen.run.watch((report) => {
      if (report.type === 'printed') void this.link.call.printForAuthor(report.lines);
    });
  }

  /** The players and options stay as they were. */
  private async launch(id: string): Promise<void> {
    const { flow } = this;
    const visit = flow.visit.peek();
    if (flow.operatorOpen.peek()) flow.closeOperator();
    if (visit) {
      void visit.end('abandoned');
      await until(() => flow.visit.value !== visit);
    }
    const listing = await this.link.call.findGame(id);
    if (!listing) return;
    // An apology for the last build is not for this one.
    this.notices.current.value = null;
    const earlier = visit?.choice.listing.id === id ? visit.choice : undefined;
    await flow.toSetup(listing, earlier?.players.peek());
    const screen = flow.screen.peek();
    if (earlier && screen.name === 'setup') screen.choice.wanted.value = earlier.wanted.peek();
    await flow.play();
    this.runners.warmUp();
  }
}
