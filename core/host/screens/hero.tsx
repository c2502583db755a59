import { numberText } from '../../messages/formats.ts';
import { text } from '../../messages/text.ts';
import type { GameListing } from '../../protocol/games.ts';
import { NO_NAME } from '../../scores/columns.ts';
import { useLink } from '../link/context.ts';
import { accentOf, Cover } from '../ui/cover.tsx';
import { classes, useAnswer } from '../ui/hooks.ts';
import { GameFacts } from './game-facts.tsx';

const TOP_SCORES = 3;

function TopScores({ game }: { game: GameListing }) {
  const link = useLink();
  const [boards] = useAnswer(() => link.call.scoreBoards(game.id), [game.id]);
  const board = boards?.find(({ entries }) => entries.length > 0);
  return (
    <div class="top-scores">
      <h3>{board ? text('select-best-in', { table: board.table.title }) : text('select-best')}</h3>
      {Array.from({ length: TOP_SCORES }, (_, index) => {
        const entry = board?.entries[index];
        return (
          <p class={classes(!entry && 'empty')}>
            <b>{index + 1}</b>
            <span>{entry ? (entry.name ?? NO_NAME) : index === 0 && boards ? text('select-be-first') : '· · ·'}</span>
            <span>{entry && numberText(entry.score)}</span>
          </p>
        );
      })}
    </div>
  );
}

/** A game at its largest in game select. One that is not current is drawn unseen, ready to be shown. */
export function Hero({ game, current }: { game: GameListing; current: boolean }) {
  return (
    <div class={classes('hero', current && 'current')} style={accentOf(game)}>
      <Cover game={game} />
      <div class="about">
        <GameFacts game={game} />
        {game.hasScores && <TopScores game={game} />}
      </div>
    </div>
  );
}
