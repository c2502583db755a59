import { text } from '../../../messages/text.ts';
import { cellText } from '../../../scores/columns.ts';
import { NAME_LENGTH } from '../../../scores/table.ts';
import type { NameDraft } from '../../flow/name-draft.ts';
import { classes } from '../../ui/hooks.ts';
import { KeyGrid } from '../../ui/key-grid.tsx';
import { placeText } from '../place-text.ts';

const WARNINGS = { empty: 'name-empty', refused: 'name-refused' } as const;

/** One player's place, name and keyboard. `numbered` is set where several have played. */
export function NamePad({ draft, numbered }: { draft: NameDraft; numbered: boolean }) {
  const { player, place } = draft.claim;
  const [name, state] = [draft.name.value, draft.state.value];
  const warning = state === 'empty' || state === 'refused' ? text(WARNINGS[state]) : null;
  return (
    <section class={classes('name-pad', state)} data-player={player} style={{ '--game': `var(--p${player})` }}>
      <p class="place">
        <b>{cellText(place.score)}</b> {placeText(place.rank, place.table)}
      </p>
      <p class={classes('prompt', warning && 'warning')}>
        {warning ?? (numbered ? text('name-prompt-player', { player }) : text('name-prompt'))}
      </p>
      <div class="slots" data-name={name}>
        {Array.from({ length: NAME_LENGTH }, (_, index) => (
          <span class={classes(index === name.length && state !== 'done' && 'next')}>{name[index]}</span>
        ))}
      </div>
      <KeyGrid {...draft.grid} />
    </section>
  );
}
