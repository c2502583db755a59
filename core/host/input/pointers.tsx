import { text } from '../../messages/text.ts';
import type { InputService } from './input-service.ts';
import type { PlayerPointer } from './player-pointer.ts';
import './pointers.css';

/** What input draws over every screen: the pointers that are in use, and any request to the players. */
export function Pointers({ input }: { input: InputService }) {
  return (
    <div class="pointers">
      {input.roster.request.value && <p class="input-request">{input.roster.request.value}</p>}
      {input.rig.pointers.map((pointer) => (
        <Arrow pointer={pointer} />
      ))}
    </div>
  );
}

function Arrow({ pointer }: { pointer: PlayerPointer }) {
  const { player, followsStick, mouseInUse, resting, at } = pointer;
  if (!followsStick && !mouseInUse.value) return null;
  const style = { color: `var(--p${player})`, translate: `${at.value.x * 100}cqw ${at.value.y * 100}cqh` };
  return (
    <svg
      class={resting.value ? 'pointer resting' : 'pointer'}
      style={style}
      viewBox="0 0 40 40"
      role="img"
      aria-label={text('input-pointer', { player })}
    >
      <path d="M2 2v26l7-6.5 9.5-1.5 5-2z" />
      <circle cx="23" cy="27" r="10" />
      <text x="23" y="32.5">
        {player}
      </text>
    </svg>
  );
}
