import { priceOf } from '../../credits/price.ts';
import { text } from '../../messages/text.ts';
import type { GameListing } from '../../protocol/games.ts';
import { useLink } from '../link/context.ts';
import { classes } from '../ui/hooks.ts';
import { playersText } from '../ui/words.ts';

/** A longer pitch is set smaller where space is short. */
const SHORT_PITCH = 70;

/** A game's title, pitch, players and price. */
export function GameFacts({ game }: { game: GameListing }) {
  const price = priceOf(game, game.players.min, useLink().topics.settings.value.coins.freePlay);
  const { pitch = '' } = game;
  return (
    <div class="game-facts">
      <h1 style={{ '--letters': Math.max(...game.title.split(' ').map((word) => word.length), game.title.length / 2) }}>
        {game.title}
      </h1>
      <p class={classes('pitch', pitch.length > SHORT_PITCH && 'long')}>{pitch}</p>
      <p class="chips">
        <span class="chip">{playersText(game.players)}</span>
        {price > 0 && <span class="chip price">{text('setup-price', { price })}</span>}
      </p>
    </div>
  );
}
