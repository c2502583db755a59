import './help.css';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { text } from '../../messages/text.ts';
import { artUrl } from '../../protocol/wire.ts';
import { useUi } from '../ui/context.ts';
import { classes, useControls } from '../ui/hooks.ts';
import type { Row } from '../ui/row.ts';

/** Longer text than this is set smaller. */
const SHORT_TEXT = 260;

/** Text that is too long for its box runs on in columns beside it. Shows one of them, and returns how many there are. */
function useColumns(box: RefObject<HTMLElement | null>, shown: number): number {
  const [count, setCount] = useState(1);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { scrollWidth, clientWidth } = box.current;
    const columns = Math.round(scrollWidth / clientWidth);
    box.current.scrollLeft = (shown * scrollWidth) / columns;
    setCount(columns);
  });
  return count;
}

function Booklet({ game, pages, close }: { game: string; pages: Manifest['help']; close(): void }) {
  const { layers } = useUi();
  const [{ index, column }, setPlace] = useState({ index: 0, column: 0 });
  const turnTo = (place: { index: number; column: number }) => {
    layers.screenChanged();
    setPlace(place);
  };
  const words = useRef<HTMLDivElement>(null);
  const runsOn = column < useColumns(words, column) - 1;
  const last = index >= pages.length - 1 && !runsOn;
  const forward = () =>
    last ? close() : turnTo(runsOn ? { index, column: column + 1 } : { index: index + 1, column: 0 });
  const back = () =>
    column > 0 ? turnTo({ index, column: column - 1 }) : index > 0 && turnTo({ index: index - 1, column: 0 });
  useControls(
    { left: back, right: () => !last && forward(), a: forward, b: close },
    {
      stick: pages.length > 1 ? text('help-turn') : undefined,
      a: text(last ? 'ui-done' : runsOn ? 'help-more' : 'ui-next'),
      b: text('ui-back'),
    },
  );
  const arrow = (way: 'left' | 'right', works: boolean) => {
    const onClick = (event: Event) => {
      event.stopPropagation();
      layers.dispatch(way);
    };
    return <span class={classes('arrow', way, !works && 'spent')} onClick={onClick} />;
  };
  const { title, text: body = '', image } = pages[index] ?? {};
  return (
    <article class="booklet backdrop" onClick={forward}>
      <h1>{title}</h1>
      <div class={classes('leaf', body.length > SHORT_TEXT && 'long')}>
        {image && <img key={image} src={artUrl(game, image)} alt="" />}
        <div ref={words}>
          {body.split(/\n+/).map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </div>
      </div>
      <div class="dots">
        {arrow('left', index + column > 0)}
        {pages.length > 1 && pages.map((_, dot) => <i class={classes(dot === index && 'current')} />)}
        {arrow('right', !last)}
      </div>
    </article>
  );
}

export function helpRows({ id, help }: Manifest): Row[] {
  return help.length > 0
    ? [{ id: 'help', label: text('help-title'), open: (close) => <Booklet game={id} pages={help} close={close} /> }]
    : [];
}

export function aboutRow({ id, title, version, author, about, art }: Manifest): Row {
  const credit = author ? text('help-version-by', { version, author }) : text('help-version', { version });
  const body = [about, credit].filter(Boolean).join('\n');
  return {
    id: 'about',
    label: text('help-about'),
    open: (close) => <Booklet game={id} pages={[{ title, text: body, image: art.cover }]} close={close} />,
  };
}
