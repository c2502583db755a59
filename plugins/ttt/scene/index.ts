import { GameScene, type View } from 'upright/sdk';
import { CELLS } from '../rules/cube.ts';
import { contestFor, type Options, type Settings } from '../rules/options.ts';
import { Session, type SessionEvent } from '../rules/session.ts';
import { markedThreats } from '../rules/warnings.ts';
import { adviceFor, hintsFor } from './advice.ts';
import { isGoodNews, soundsOf } from './audio.ts';
import { addScenery } from './backdrop.ts';
import { CubeView } from './cube-view.ts';
import { CursorView } from './cursor-view.ts';
import { Engine } from './engine.ts';
import { planFloor } from './floor-plan.ts';
import { Hands } from './hands.ts';
import { Hud } from './hud.ts';
import type { Projection } from './projection.ts';
import { readingsOf } from './readings.ts';
import { Signs } from './signs.ts';
import { MUSIC, SOUNDS, stepSound } from './sounds.ts';
import { text } from './text.ts';
import { showVerdict } from './verdict.ts';

const DEMO_REST_MS = 2200;

/** Made on import, so that it is warm before the first move. */
const engine = new Engine();

export default class Ttt extends GameScene<Options, Settings> {
  declare private session: Session;
  declare private hands: Hands;
  declare private cube: Projection;
  declare private views: { pieces: CubeView; signs: Signs; cursor: CursorView; hud: Hud };

  protected begin(): void {
    const { cabinet } = this;
    this.session = new Session(
      () => contestFor(cabinet),
      {
        think: (board, opponent) => engine.ask({ board, opponent, seed: cabinet.random.seed() }),
        clock: cabinet.clock,
        text,
        requestCredit: (question) => cabinet.requestCredit(question),
        record: (scores) => cabinet.record(scores),
        setStanding: (scores) => cabinet.setStanding(scores),
        finish: (outcome) => cabinet.finish(outcome),
      },
      (event) => this.show(event),
    );
    this.hands = new Hands(this.session, {
      cellUnder: (point) => this.cube.cellUnder(point, this.views.pieces.occupied),
      moved: (cell) => {
        this.views.cursor.show(cell);
        cabinet.sound.play(stepSound(cell));
      },
      refused: () => {
        this.views.cursor.shake();
        cabinet.sound.play(SOUNDS.refused);
      },
    });
    cabinet.controls.onPress((press) => this.hands.press(press));
    cabinet.controls.onPointer((pointer) => this.hands.point(pointer));
    cabinet.onCommand((id) => (id === 'newGame' ? this.session.newGame() : this.session.match.computerMove()));
    cabinet.sound.music(MUSIC);
  }

  protected layout(view: View): void {
    const { match } = this.session;
    const plan = planFloor(view, view.unit);
    this.cube = plan.cube;
    addScenery(this, view, plan);
    this.views = {
      pieces: new CubeView(this, plan.cube, match),
      signs: new Signs(this, plan.cube, match),
      cursor: new CursorView(this, plan.cube, match),
      hud: new Hud(this, plan, this.session, view.unit),
    };
    this.refresh();
  }

  override inspect() {
    const { match, rested } = this.session;
    return {
      ...{ ...match.game, round: match.round, ending: match.ending, awaitsPerson: match.awaitsPerson, rested },
      cursor: this.hands.cursor,
      threats: markedThreats(match),
      advice: adviceFor(this.session).title,
      readings: Object.fromEntries(readingsOf(this.session).map(({ label, value }) => [label, value])),
      cells: CELLS.map((cell) => this.cube.middle(cell)),
    };
  }

  private show(event: SessionEvent): void {
    const { session, cabinet, views } = this;
    for (const sound of soundsOf(event, session.match)) cabinet.sound.play(sound);
    if (event.type === 'began') return this.relayout();
    if (event.type === 'marked') views.pieces.drop(event.cell, event.mark, event.byComputer);
    if (event.type === 'ended' && event.ending.how === 'line')
      views.pieces.celebrate(event.ending.line, event.ending.winner, isGoodNews(session.match, event.ending));
    if (event.type === 'rested') showVerdict(this, this.cube, session);
    if (event.type === 'rested' && cabinet.mode === 'demo') cabinet.clock.after(DEMO_REST_MS, () => session.proceed());
    this.refresh();
  }

  private refresh(): void {
    const { signs, cursor, hud } = this.views;
    signs.refresh();
    cursor.show(this.hands.cursor);
    hud.refresh();
    this.cabinet.controls.setHints(hintsFor(this.session, this.hands.controls));
  }
}
