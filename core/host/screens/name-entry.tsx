import './results.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { NAME_LENGTH } from '../../scores/table.ts';
import { useKiosk } from '../flow/context.ts';
import type { Claim, Results } from '../flow/results.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { classes, useControls } from '../ui/hooks.ts';
import { type GridCell, gridHandlers, KeyGrid } from '../ui/key-grid.tsx';

const COLUMNS = 10;
const CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ.-!?0123456789';
const CONFETTI = 36;

const ordinal = (rank: number) =>
  rank +
  ({ one: 'st', two: 'nd', few: 'rd' }[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank) as 'one'] ?? 'th');

function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: CONFETTI }, () => ({ '--x': Math.random(), '--wait': Math.random() })),
  );
  return (
    <div class="confetti">
      {pieces.map((style) => (
        <i style={style} />
      ))}
    </div>
  );
}

export function NameScreen({
  results,
  claims: [claim, ...later],
}: {
  results: Results;
  claims: readonly [Claim, ...Claim[]];
}) {
  const link = useLink();
  const { notices, sounds } = useUi();
  const { flow } = useKiosk();
  const [name, setName] = useState([...claim.suggestedName].slice(0, NAME_LENGTH));
  const okKey = CHARACTERS.length + 2;
  const [focus, setFocus] = useState(name.length > 0 ? okKey : 0);
  const give = (typed: readonly string[]) => link.call.nameScores(results.game.id, claim.ids, typed.join(''));

  // A player who walks away keeps what they had typed. Naming a score twice changes nothing.
  const latest = useRef(name);
  latest.current = name;
  useEffect(() => {
    sounds.play('record');
    return () => {
      if (flow.screen.peek().name !== 'attract') return;
      const unasked = later.map(({ ids, suggestedName }) => link.call.nameScores(results.game.id, ids, suggestedName));
      void Promise.allSettled([give(latest.current), ...unasked]);
    };
  }, []);

  const type = (character: string) => {
    if (name.length + 1 >= NAME_LENGTH) setFocus(okKey);
    return name.length < NAME_LENGTH && setName([...name, character]);
  };
  const erase = () => name.length > 0 && setName(name.slice(0, -1));
  const done = async () => {
    const from = flow.screen.peek();
    if ((await give(name).catch(notices.showError)) === false) {
      notices.show('Please choose another name.', 'bad');
      setName([]);
    } else if (flow.screen.peek() === from) flow.toNames(results, later);
  };
  const cells: GridCell[] = [
    ...[...CHARACTERS].map((character) => ({ name: character, face: character, press: () => type(character) })),
    { name: 'Space', face: 'Space', span: 3, tone: 'word', press: () => type(' ') },
    { name: 'Delete', face: 'Delete', span: 3, tone: 'word', press: erase },
    { name: 'Done', face: 'Done', span: 4, tone: 'word primary', press: done },
  ];
  const grid = { cells, columns: COLUMNS, focus, setFocus };
  useControls(
    { ...gridHandlers(grid), b: erase, c: done, start: done },
    { stick: 'Move', a: focus === okKey ? 'Done' : 'Type', b: 'Delete', c: 'Done' },
  );

  const { rank = 1, score = 0, table = '' } = claim.place ?? {};
  return (
    <div class="name-entry backdrop" style={{ '--game': `var(--p${claim.player})` }}>
      <Confetti />
      <p class="headline">
        {[results.headline, results.players > 1 && `Player ${claim.player}, your name`].filter(Boolean).join(' · ')}
      </p>
      <h1>{rank === 1 ? 'New record!' : 'High score!'}</h1>
      <p class="place">
        <b>{score.toLocaleString('en')}</b> {ordinal(rank)} in {table}
      </p>
      <div class="slots" data-name={name.join('')}>
        {Array.from({ length: NAME_LENGTH }, (_, index) => (
          <span class={classes(index === name.length && 'next')}>{name[index]}</span>
        ))}
      </div>
      <KeyGrid {...grid} />
    </div>
  );
}
