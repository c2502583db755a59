import { addLabel, centerOf, GameScene } from 'upright/sdk';

/** It has no game over. */
export default class Endless extends GameScene {
  heard = [];

  begin() {
    const { cabinet } = this;
    globalThis.cabinet = cabinet;
    cabinet.controls.onPress(({ player, control }) => this.heard.push(`p${player}.${control}`));
    cabinet.onJoin((player) => this.heard.push(`p${player} joins`));
  }

  layout(view) {
    this.cameras.main.setBackgroundColor('#2d6a4f');
    addLabel(this, centerOf(view), 'Endless', { size: 10 * view.unit });
  }

  inspect() {
    return { players: this.cabinet.players, heard: this.heard };
  }
}
