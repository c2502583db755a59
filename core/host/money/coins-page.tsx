import './books.css';
import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import { pulseValue, SWITCHED_CHUTES, type SwitchedChute } from '../../credits/chutes.ts';
import { moneyText } from '../../credits/figures.ts';
import { isMoneySetting, type MoneySetting, steppedMoney } from '../../credits/money-settings.ts';
import { EMPTY_PURSE, takeCoin } from '../../credits/purse.ts';
import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { type Field, rowsOf } from '../../settings/field.ts';
import { fieldRows } from '../form/form.tsx';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useSettings } from '../operator/settings-page.tsx';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { useClearCreditsRow } from './reset-rows.ts';
import { useSettling } from './use-settling.ts';

/** Further chutes are shown once a switch is bound to them. */
const USUAL_CHUTES = 2;

/** What the settings come to, worked out by the rules that a real coin meets. */
function offerOf(chute: SwitchedChute, settings: CoinsSettings): string {
  const offer = (money: number) => {
    const coins = Math.ceil(money / pulseValue(chute, settings));
    const { purse } = takeCoin(EMPTY_PURSE, { chute, value: coins * pulseValue(chute, settings) }, settings);
    return text('coins-offer', { coins, credits: purse.credits });
  };
  return [...new Set([settings.creditPrice, settings.bonusAt].filter(Boolean).map(offer))].join(', ');
}

function CoinsPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const wiring = useInput().wiring.value;
  const clearRow = useClearCreditsRow();
  const form = useSettings('coins');
  // A coin must not be sold at a price that the operator is only passing.
  const [draft, change] = useSettling<Partial<CoinsSettings>>((amounts) =>
    link.call.setSetting('coins', amounts).catch(notices.showError),
  );
  if (!form) return <Menu rows={[]} onBack={close} loading />;
  const coins = { ...link.topics.settings.value.coins, ...draft };
  const chutes = SWITCHED_CHUTES.filter((chute) => chute <= USUAL_CHUTES || wiring.isBound(`coin${chute}`));
  const absent = SWITCHED_CHUTES.filter((chute) => !chutes.includes(chute)).flatMap((chute) => [
    `chute${chute}`,
    `normallyClosed${chute}`,
  ]);

  const moneyControl = (name: MoneySetting, { maximum = 0 }: Field): Partial<Row> => ({
    value: coins[name] === 0 ? text('coins-no-bonus') : moneyText(coins[name], coins),
    step: (direction, repeats) => {
      const next = steppedMoney(
        name,
        coins[name],
        direction,
        chutes.map((chute) => pulseValue(chute, coins)),
        repeats > 0,
      );
      return next !== coins[name] && next <= maximum && change({ [name]: next });
    },
  });
  const rows = rowsOf(form.field)
    .filter(([name]) => !absent.includes(name))
    .flatMap(([name, field]) =>
      fieldRows({ ...form, field, path: [name] }, name).map((row) => ({
        ...row,
        ...(isMoneySetting(name) && moneyControl(name, field)),
      })),
    );
  return (
    <Menu rows={[...rows, clearRow]} onBack={close}>
      <div class="offers">
        {chutes.map((chute) => (
          <p>
            <span>{text('coins-chute', { chute })}</span> {offerOf(chute, coins)}
          </p>
        ))}
      </div>
    </Menu>
  );
}

export const coinsPage: OperatorPage = {
  id: 'coins',
  title: message('coins-title'),
  help: message('coins-help'),
  order: 20,
  Summary: () => {
    const { coins } = useLink().topics.settings.value;
    return coins.freePlay
      ? text('coins-free-play')
      : text('coins-price', { price: moneyText(coins.creditPrice, coins) });
  },
  View: CoinsPage,
};
