import './attract.css';
import { text } from '../../messages/text.ts';
import { sheetOf } from '../../scores/columns.ts';
import type { ScoreBoard } from '../../scores/table.ts';
import type { Slide } from '../flow/attract-reel.ts';
import { useKiosk } from '../flow/context.ts';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { accentOf, Cover } from '../ui/cover.tsx';
import { classes, useBeat, useControls } from '../ui/hooks.ts';
import { ANY_BUTTON } from '../ui/layers.ts';
import { ScoreSheet } from '../ui/score-sheet.tsx';
import { GameFacts } from './game-facts.tsx';

const BEAT_MS = 500;
const BULBS = 21;
const FANNED_COVERS = 5;

/** From across a room, more columns than this are only noise. */
const MOST_OWN_COLUMNS = 2;

const atAGlance = (board: ScoreBoard): ScoreBoard =>
  board.table.columns.length > MOST_OWN_COLUMNS
    ? { ...board, table: { ...board.table, label: text('scores-score'), columns: [] } }
    : board;

function Bulbs() {
  const beat = useBeat(BEAT_MS);
  return (
    <div class="bulbs">
      {Array.from({ length: BULBS }, (_, index) => (
        <i class={classes(index % 3 === beat % 3 && 'lit')} />
      ))}
    </div>
  );
}

function TitleSlide() {
  const { flow } = useKiosk();
  const games = Array.from({ length: FANNED_COVERS }, (_, place) => flow.games.at(place) ?? []).flat();
  return (
    <div class="title-slide">
      <div class="marquee">
        <Bulbs />
        <h1>Upright</h1>
        <Bulbs />
      </div>
      <div class="fan" style={{ '--count': games.length }}>
        {games.map((game, index) => (
          <div style={{ '--place': index - (games.length - 1) / 2, '--index': index }}>
            <Cover game={game} />
          </div>
        ))}
      </div>
    </div>
  );
}

function SlideView({ slide }: { slide: Slide }) {
  switch (slide.kind) {
    case 'title':
      return <TitleSlide />;
    case 'cover':
      return (
        <div class="cover-slide">
          <Cover game={slide.game} />
          <GameFacts game={slide.game} />
        </div>
      );
    case 'scores':
      return (
        <div class="scores-slide">
          <h1>
            {slide.game.title} <small>{slide.board.table.title}</small>
          </h1>
          <ScoreSheet sheet={sheetOf(atAGlance(slide.board))} size={slide.board.table.size} />
        </div>
      );
    case 'demo':
      return null;
  }
}

function Invitation() {
  const link = useLink();
  const { flow } = useKiosk();
  const { settings, credits } = link.topics;
  const canPlay = settings.value.coins.freePlay || credits.value.credits > 0;
  const start = useInput().labels.pointing.value && navigator.maxTouchPoints > 0 ? 'attract-touch' : 'attract-press';
  const call = text(flow.games.count.value === 0 ? 'attract-no-games' : canPlay ? start : 'attract-insert-coin');
  return (
    <div class="invitation">
      <strong class={classes(useBeat(BEAT_MS) % 3 === 2 && 'dim')}>{call}</strong>
      {settings.value.attract.message && <p>{settings.value.attract.message}</p>}
    </div>
  );
}

export function AttractScreen() {
  const { layers } = useUi();
  const { flow, reel } = useKiosk();
  const slide = reel.slide.value;
  const game = slide.kind === 'title' ? null : slide.game;
  const wake = () => {
    if (flow.games.count.value === 0) return false;
    if (game) flow.games.moveToGame(game.id);
    else flow.games.moveTo(0);
    return flow.toSelect();
  };
  useControls(Object.fromEntries(ANY_BUTTON.map((control) => [control, wake])), { a: text('attract-start') });
  return (
    <div
      class={classes('attract', slide.kind === 'demo' ? 'demo' : 'backdrop')}
      data-slide={slide.kind}
      style={game ? accentOf(game) : {}}
      onClick={() => layers.act('a', wake)}
    >
      <SlideView key={`${slide.kind} ${game?.id}`} slide={slide} />
      <Invitation />
    </div>
  );
}
