import type * as Phaser from 'phaser';
import { addLabel, type Box, centerOf, inset, type Label, split } from 'upright/sdk';
import { letterAt } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import { CLUES_SHOWN, cluesOf } from '../rules/sight.ts';
import { Button } from './button.ts';
import { addPainting, paint, paintSlab } from './drawing.ts';
import { DEPTH, TABLE } from './palette.ts';
import { text } from './text.ts';

/** In units. */
const CONFIRM_WIDTH = 28;
const CLUE_SHARE = 0.53;
const RIGHT_WORD = '#0d8548';

/** Hidden Words: the clues, the letters picked so far and the Confirm button. */
export class WordTray {
  readonly confirm: Button;
  private readonly clues: { slab: Phaser.GameObjects.Image; lines: Label[] }[];
  private readonly spelling: Label;

  constructor(
    private readonly scene: Phaser.Scene,
    box: Box,
    private readonly unit: number,
  ) {
    const [clueRow, lower] = split(box, 'top', box.height * CLUE_SHARE);
    const width = clueRow.width / CLUES_SHOWN;
    this.clues = Array.from({ length: CLUES_SHOWN }, (_, index) => {
      const chip = inset({ ...clueRow, x: clueRow.x + index * width, width }, unit / 2, unit / 4);
      const { x, y } = centerOf(chip);
      const slab = this.addSlab(chip, '#ffe9a8');
      const style = { color: TABLE.ink, room: chip.width - 2 * unit };
      const lines = [
        addLabel(scene, { x, y: y - chip.height * 0.27 }, '', { ...style, size: chip.height * 0.31 }),
        addLabel(scene, { x, y: y + chip.height * 0.1 }, '', { ...style, size: chip.height * 0.42, bold: true }),
      ];
      return { slab, lines };
    });
    const [button, rest] = split(lower, 'right', CONFIRM_WIDTH * unit);
    const rack = inset(rest, unit / 2);
    this.addSlab(rack, TABLE.paper);
    const { x, y } = centerOf(rack);
    const style = { size: rack.height * 0.62, bold: true, room: rack.width - 2 * unit };
    this.spelling = addLabel(scene, { x, y: y - unit / 3 }, '', style);
    this.confirm = new Button(scene, button, text('button-confirm'), DEPTH.cards);
  }

  show(game: Game): void {
    const clues = cluesOf(game);
    for (const [index, { slab, lines }] of this.clues.entries()) {
      const clue = clues[index];
      const texts = clue
        ? [
            clue.clue || text('clue-length', { letters: clue.letters.length }),
            clue.letters.map((letter) => letter ?? '_').join(' '),
          ]
        : [];
      slab.setVisible(clue !== undefined);
      for (const [line, label] of lines.entries()) label.show(texts[line] ?? '');
    }
    const picked = game.picked.map((cell) => letterAt(game.board, cell));
    const lastFound = game.board.words[game.found.at(-1) ?? -1]?.letters ?? [];
    // A word that was just found stays on the rack until the next one is begun.
    const [letters, color] =
      picked.length > 0 ? [picked, game.phase === 'picking' ? TABLE.ink : TABLE.alarm] : [lastFound, RIGHT_WORD];
    const justFound = picked.length === 0 && letters.length > 0;
    this.spelling.show(justFound ? text('word-found', { word: letters.join('') }) : letters.join(' '), { color });
  }

  private addSlab(box: Box, color: string): Phaser.GameObjects.Image {
    const { unit } = this;
    const texture = paint(this.scene, `slab-${color}`, box, (pen, width, height) =>
      paintSlab(pen, { x: 0, y: 0, width, height }, 1.5 * unit, Math.ceil(unit / 5), color),
    );
    return addPainting(this.scene, texture, box);
  }
}
