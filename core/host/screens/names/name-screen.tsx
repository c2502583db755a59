import '../results.css';
import './names.css';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../../../messages/text.ts';
import type { NameDraft } from '../../flow/name-draft.ts';
import type { NameEntry } from '../../flow/name-entry.ts';
import { useInput } from '../../input/context.ts';
import { useUi } from '../../ui/context.ts';
import { useControls } from '../../ui/hooks.ts';
import { gridHandlers } from '../../ui/key-grid.tsx';
import type { Handlers, Intent, IntentEvent } from '../../ui/layers.ts';
import { Confetti } from './confetti.tsx';
import { NamePad } from './name-pad.tsx';
import { nameTypedBy } from './turns.ts';

const INTENTS: readonly Intent[] = ['up', 'down', 'left', 'right', 'a', 'b', 'c', 'start'];

const handlersOf = (draft: NameDraft): Handlers => ({
  ...gridHandlers(draft.grid),
  b: () => draft.erase(),
  c: () => draft.finish(),
  start: () => draft.finish(),
});

/** Every player with a place has a keyboard of their own, and all type at once. */
export function NameScreen({ entry }: { entry: NameEntry }) {
  const ui = useUi();
  const { labels } = useInput();
  const [openedAt] = useState(() => performance.now());
  const { results } = entry;
  const [drafts, unfinished] = [entry.drafts.value, entry.unfinished.value];

  useEffect(() => ui.sounds.play('record'), []);
  useEffect(() => {
    labels.share(drafts.length > 1);
    return () => labels.share(false);
  }, [drafts.length]);

  const handle = (intent: Intent) => (event: IntentEvent) => {
    const unnamed = unfinished.map(({ claim }) => claim.player);
    const panel = { lastUsed: ui.layers.lastUsed, openedAt, now: performance.now() };
    const owner = results.players > 1 ? nameTypedBy(event.player, unnamed, panel) : unnamed[0];
    const draft = unfinished.find(({ claim }) => claim.player === owner);
    return draft ? handlersOf(draft)[intent]?.(event) : false;
  };
  const onDone = unfinished.length === 1 && unfinished[0]?.isOnDone;
  useControls(
    Object.fromEntries(INTENTS.map((intent) => [intent, handle(intent)])),
    // The keyboards have these keys, and a finger on the bar would not say whose name it meant.
    labels.pointing.value
      ? {}
      : { stick: text('ui-move'), a: text(onDone ? 'ui-done' : 'ui-type'), b: text('ui-delete'), c: text('ui-done') },
  );

  return (
    <div class="name-entry backdrop" data-pads={drafts.length}>
      <Confetti />
      <p class="headline">{results.headline}</p>
      <h1>{text(drafts.some(({ claim }) => claim.place.rank === 1) ? 'name-record' : 'name-high-score')}</h1>
      <div class="name-pads">
        {drafts.map((draft) => (
          <NamePad key={draft.claim.player} draft={draft} numbered={results.players > 1} />
        ))}
      </div>
    </div>
  );
}
