import { centerOf, GameScene, type View, viewOf } from 'upright/sdk';
import { Clicks } from 'upright/sdk/rules';
import { FULL_BOARD, pointOf, WIDE_BOARD } from '../rules/board.ts';
import { timeLeft } from '../rules/clock.ts';
import { type Options, type Setup, setupOf } from '../rules/options.ts';
import { changesGame } from '../rules/seat.ts';
import { Session, type SessionCabinet } from '../rules/session.ts';
import { connectSound, lowTimeWarning, soundVerdict } from './audio.ts';
import { hintsFor, point, press, setUpPointers } from './controls.ts';
import { boxOf, planFloors } from './floor-plan.ts';
import { Station } from './station.ts';
import { addTable } from './table.ts';
import { text } from './text.ts';
import { onTick } from './ticker.ts';

export default class Tautology extends GameScene<Options> {
  declare private session: Session;
  private stations: Station[] = [];

  protected begin(): void {
    const { cabinet } = this;
    const setup = this.chosenSetup();
    const shape = setup.entrants.length > 1 && !viewOf(this).portrait ? WIDE_BOARD : FULL_BOARD;
    const ports: SessionCabinet = {
      clock: cabinet.clock,
      text,
      requestCredit: (question) => cabinet.requestCredit(question),
      record: (scores) => cabinet.record(scores),
      finish: (outcome) => cabinet.finish(outcome),
    };
    this.session = new Session(setup, shape, cabinet.random, ports, () => this.showVerdict());

    this.session.seats.forEach((seat, index) => {
      seat.listen((event) => {
        this.stations[index]?.show(event);
        if (changesGame(event)) this.report();
        // A second press would spend another help, or land on a board that nobody has seen yet.
        if (event.type === 'dealt' || (event.type === 'matched' && event.helped))
          cabinet.controls.screenChanged(seat.entrant.player);
      });
      const warn = lowTimeWarning(this.session, seat, cabinet.sound);
      onTick(seat, this.session.timers, () => {
        this.stations[index]?.hud.refresh();
        warn();
      });
    });
    this.report();
    connectSound(this.session, cabinet.sound);
    setUpPointers(cabinet.controls, setup.entrants, cabinet.options.more.limitMouse);
    cabinet.controls.onPress((event) => {
      for (const station of this.stations) press(station, event, cabinet.controls);
    });
    const clicks = new Clicks();
    cabinet.controls.onPointer((event) => {
      for (const station of this.stations) point(station, event, clicks);
    });
  }

  protected layout(view: View): void {
    const { seats, shape } = this.session;
    const plans = planFloors(view, view.unit, shape, seats.length);
    for (const station of this.stations) station.close();
    addTable(this, view, plans);
    this.stations = seats.flatMap((seat, index) => {
      const plan = plans[index];
      return plan ? new Station(this, this.session, seat, plan, view.unit) : [];
    });
  }

  override inspect() {
    const now = this.session.timers.now();
    const seats = this.stations.map(({ seat, plan, lastWords, example }) => {
      const { board, score, helps, countdown, end } = seat.game;
      const { cursor, selected, entrant } = seat;
      return {
        ...{ board, score, helps, cursor, selected, lastWords, tileSet: entrant.tileSet, turned: plan.turned },
        level: this.session.stageOf(seat),
        ended: end?.how,
        example: example.pair,
        timeLeft: timeLeft(countdown, end?.at ?? now),
        cells: board.tiles.map((_, cell) => centerOf(boxOf(plan, pointOf(board, cell)))),
        plaques: Object.fromEntries([...plan.plaques].map(([gauge, box]) => [gauge, centerOf(box)])),
      };
    });
    return { seats };
  }

  /** Keeps the cabinet up to date. A round that has been paid for begins outside any press or timer, hence the frame. */
  private report(): void {
    this.cabinet.setStanding(this.session.scores());
    this.cabinet.controls.setHints(hintsFor(this.session.seats));
    this.cabinet.redraw();
  }

  private showVerdict(): void {
    for (const station of this.stations) station.showVerdict();
    soundVerdict(this.session, this.cabinet.sound);
    this.cabinet.redraw();
  }

  private chosenSetup(): Setup {
    const { options, players, mode } = this.cabinet;
    const setup = setupOf(options, players);
    if (mode === 'play') return setup;
    return { ...setup, entrants: setup.entrants.map((entrant) => ({ ...entrant, pace: 'master' })) };
  }
}
