import '../results.css';
import './names.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../../messages/text.ts';
import { useKiosk } from '../../flow/context.ts';
import { type Claim, closeClaims, openClaims, type Results } from '../../flow/results.ts';
import { useInput } from '../../input/context.ts';
import { useLink } from '../../link/context.ts';
import { useUi } from '../../ui/context.ts';
import { useControls } from '../../ui/hooks.ts';
import { gridHandlers } from '../../ui/key-grid.tsx';
import type { Handlers, Intent, IntentEvent } from '../../ui/layers.ts';
import { Confetti } from './confetti.tsx';
import { NameDraft } from './name-draft.ts';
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
export function NameScreen({ results, claims }: { results: Results; claims: readonly Claim[] }) {
  const link = useLink();
  const ui = useUi();
  const { labels } = useInput();
  const { flow } = useKiosk();
  const give = ({ ids }: Claim, name: string) => link.call.nameScores(results.game.id, ids, name);
  const draftOf = (claim: Claim) => new NameDraft(claim, (name) => give(claim, name), ui);
  const [drafts, setDrafts] = useState(() => claims.map(draftOf));
  const [openedAt] = useState(() => performance.now());
  const unfinished = drafts.filter(({ state }) => state.value !== 'done');

  useEffect(() => ui.sounds.play('record'), []);
  useEffect(() => {
    labels.share(claims.length > 1);
    return () => labels.share(false);
  }, []);

  // A player who walks away keeps what they had typed. Naming a score twice changes nothing.
  useLayoutEffect(
    () => () => {
      if (flow.screen.peek().name !== 'attract') return;
      void Promise.allSettled(drafts.map(({ claim, name }) => give(claim, name.peek()))).then(() =>
        closeClaims(link, results),
      );
    },
    [drafts],
  );

  const moveOn = async () => {
    const from = flow.screen.peek();
    // A name that has merged two rows can lift another player onto the table.
    const lifted = (await openClaims(link, results)).filter(
      ({ player }) => !drafts.some(({ claim }) => claim.player === player),
    );
    if (lifted.length > 0) return setDrafts([...drafts, ...lifted.map(draftOf)]);
    await closeClaims(link, results);
    if (flow.screen.peek() === from) flow.toNames(results, []);
  };
  useLayoutEffect(() => void (unfinished.length === 0 && moveOn()), [unfinished.length]);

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
      <h1>{text(claims.some(({ place }) => place.rank === 1) ? 'name-record' : 'name-high-score')}</h1>
      <div class="name-pads">
        {drafts.map((draft) => (
          <NamePad key={draft.claim.player} draft={draft} numbered={results.players > 1} />
        ))}
      </div>
    </div>
  );
}
