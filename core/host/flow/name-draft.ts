import { signal } from '@preact/signals';
import { text } from '../../messages/text.ts';
import { NAME_LENGTH } from '../../scores/table.ts';
import type { Ui } from '../ui/context.ts';
import { type GridCell, wordCell } from '../ui/key-grid.tsx';
import type { Claim } from './results.ts';

const COLUMNS = 10;
const CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ.-!?0123456789';
const DONE_KEY = CHARACTERS.length + 2;

/** One player's name while it is typed. `store` resolves to false when the name is refused. */
export class NameDraft {
  readonly name = signal('');
  readonly focus = signal(0);
  /** `empty`: Done was pressed with no name, and counts only if it is pressed again. */
  readonly state = signal<'typing' | 'empty' | 'storing' | 'refused' | 'done'>('typing');

  constructor(
    readonly claim: Claim,
    private readonly store: (name: string) => Promise<boolean>,
    private readonly ui: Ui,
  ) {}

  get grid() {
    const cells: GridCell[] = [
      ...[...CHARACTERS].map((character) => ({ name: character, face: character, press: () => this.type(character) })),
      wordCell('Space', text('ui-space'), 3, () => this.type(' ')),
      wordCell('Delete', text('ui-delete'), 3, () => this.erase()),
      wordCell('Done', text(this.state.value === 'empty' ? 'name-skip' : 'ui-done'), 4, () => this.finish()),
    ];
    const setFocus = (index: number) => {
      this.focus.value = index;
    };
    return { cells, columns: COLUMNS, focus: this.focus.value, setFocus };
  }

  get isOnDone(): boolean {
    return this.focus.value === DONE_KEY;
  }

  erase(): boolean {
    return this.name.value !== '' && this.change(this.name.value.slice(0, -1));
  }

  finish(): boolean {
    if (this.isLocked) return false;
    // Whatever comes of it, the same button will do something else.
    this.ui.layers.screenChanged();
    if (this.name.value.trim() === '' && this.state.value !== 'empty') this.state.value = 'empty';
    else void this.submit();
    return true;
  }

  private get isLocked(): boolean {
    return this.state.value === 'storing' || this.state.value === 'done';
  }

  private type(character: string): boolean {
    const name = this.name.value + character;
    if (name.length >= NAME_LENGTH) {
      this.focus.value = DONE_KEY;
      this.ui.layers.screenChanged();
    }
    return name.length <= NAME_LENGTH && this.change(name);
  }

  private change(name: string): boolean {
    if (this.isLocked) return false;
    this.name.value = name;
    this.state.value = 'typing';
    return true;
  }

  private async submit(): Promise<void> {
    this.state.value = 'storing';
    // A disk that fails must not hold the player on this screen.
    const refused = (await this.store(this.name.value).catch(this.ui.notices.showError)) === false;
    if (refused) this.ui.sounds.play('refuse');
    this.state.value = refused ? 'refused' : 'done';
  }
}
