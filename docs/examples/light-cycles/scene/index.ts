import { fixedSteps, GameScene, isDirection, type Press, type View, viewOf } from 'upright/sdk';
import { advance, isFinished, type Match, nextRound, startMatch } from '../rules/match.ts';
import { matchVerdict, playerAt, scoresOf } from '../rules/outcome.ts';
import { arenaShaped, isOver, steer, TICKS_PER_SECOND } from '../rules/round.ts';
import { ArenaView, zonesOf } from './arena-view.ts';
import { BOOST, COUNTDOWN, COUNTDOWN_MS, CRASH, TUNE, TURN, VERDICT } from './sounds.ts';
import { text } from './text.ts';

/** Milliseconds. The banner clears a little before the riders leave. */
const INTRODUCTION = COUNTDOWN_MS - 600;
const AFTER_CRASH = { verdict: 700, nextRound: 2200 };
const STANDING_INTERVAL = 500;

/** The two type arguments mirror `options` and `settings` in the manifest. */
export default class LightCycles extends GameScene<{ speed: number }, { lives: number }> {
  declare private match: Match;
  declare private arena: ArenaView;
  private phase: 'ready' | 'riding' | 'crashed' = 'ready';
  private readonly ride = fixedSteps(TICKS_PER_SECOND, () => this.tick());

  protected begin(): void {
    const { mode, players, options, settings, controls, clock, sound } = this.cabinet;
    const { floor } = zonesOf(viewOf(this));
    const people = mode === 'demo' ? 0 : players;
    this.match = startMatch(arenaShaped(floor.width / floor.height), options.speed, people, settings.lives);
    controls.onPress((press) => this.press(press));
    // The cabinet keeps these scores if the players quit or walk away.
    clock.every(STANDING_INTERVAL, () => this.cabinet.setStanding(scoresOf(this.match)));
    sound.music(TUNE);
    this.countDown();
  }

  protected layout(view: View): void {
    this.arena = new ArenaView(this, view, this.match);
    if (this.phase === 'ready') this.arena.introduce(this.match, INTRODUCTION);
  }

  override update(_time: number, delta: number): void {
    this.ride(delta);
    this.arena.show(this.match);
  }

  override inspect() {
    return { ...this.match, phase: this.phase };
  }

  private press({ player, control, repeat }: Press): void {
    if (repeat || this.phase === 'crashed') return;
    if (control === 'a') this.cabinet.sound.play(BOOST);
    if (!isDirection(control)) return;
    this.match = { ...this.match, round: steer(this.match.round, player - 1, control) };
    this.cabinet.sound.play(TURN);
  }

  private countDown(): void {
    this.phase = 'ready';
    this.cabinet.sound.play(COUNTDOWN);
    this.cabinet.clock.after(COUNTDOWN_MS, () => {
      this.phase = 'riding';
    });
  }

  private tick(): void {
    if (this.phase !== 'riding') return;
    const { controls, random } = this.cabinet;
    const throttles = this.match.tallies.map((_, seat) => controls.isHeld(playerAt(seat), 'a'));
    this.match = advance(this.match, throttles, random);
    if (isOver(this.match.round)) this.crash();
  }

  private crash(): void {
    const { clock, sound } = this.cabinet;
    this.phase = 'crashed';
    this.arena.crash(this.match);
    sound.play(CRASH);
    clock.after(AFTER_CRASH.verdict, () => {
      this.arena.announce(this.match);
      sound.play(VERDICT);
    });
    clock.after(AFTER_CRASH.nextRound, () => this.carryOn());
  }

  private carryOn(): void {
    const { match } = this;
    if (isFinished(match)) return this.cabinet.finish({ headline: text(matchVerdict(match)), scores: scoresOf(match) });
    this.match = nextRound(match);
    this.countDown();
    this.relayout();
  }
}
