access-title = Access
access-help = A PIN and a button chord, for a cabinet without a test switch.
access-switch-or-pin = Test switch or PIN
access-switch-only = Test switch only
access-menu-lost = The cabinet has restarted, so the operator menu is closed.

pin-choose = Choose { $min } to { $max } digits.
pin-repeat = Enter it once more.
pin-mismatch = The two were not the same. Start again.
pin-saved = The PIN is set.
pin-label = PIN
pin-is-set = Set
pin-is-none = None
pin-change-help = Choose a new PIN. The test switch never asks for it.
pin-none-help = Only the test switch opens this menu now. With a PIN, the button chord does too.
pin-remove = Remove PIN
pin-remove-question = To remove the PIN, hold the Test switch for two seconds.
pin-remove-advice = Without a PIN, only the Test switch opens this menu. If this cabinet has none, keep the PIN.
pin-remove-hold = Hold to remove
pin-removed = The PIN is removed.
pin-remove-help = Turns the button chord off.
pin-cancel = Cancel
pin-delete = Delete
pin-done = Done
pin-move = Move
pin-select = Select
pin-wait-minutes = { $minutes ->
    [one] Too many wrong tries. Wait { $minutes } minute.
   *[other] Too many wrong tries. Wait { $minutes } minutes.
  }
pin-wait-seconds = { $seconds ->
    [one] Too many wrong tries. Wait { $seconds } second.
   *[other] Too many wrong tries. Wait { $seconds } seconds.
  }
pin-wrong = That is not the PIN.
pin-staff-only = For staff only.
pin-enter = Enter PIN

books-clear = Clear books
books-clear-question = Start a new period? Lifetime totals stay.
books-cleared = The books are cleared.
books-clear-help = Sets the figures since last cleared to zero, as when the cash box is emptied.
books-span = Period
books-period = Since cleared
books-period-help = Since the books were last cleared.
books-lifetime = Lifetime
books-lifetime-help = Since the cabinet was new. Nothing clears this.
books-held = Credits held
books-held-help = On the cabinet now, beside { $change } that makes no credit yet.
books-game-help = { $title }: { $spent ->
    [one] { $spent } credit
   *[other] { $spent } credits
  } spent, { $refunded } refunded, { $continues ->
    [one] { $continues } continue
   *[other] { $continues } continues
  }.
books-no-plays = No plays yet
books-average-heading = Avg time
books-show = Show
books-bar-help = Takings: { $takings }. Plays: { $plays }.
books-best = Best: { $figure }, { $when }
books-nothing-yet = Nothing yet
books-day = Day
books-hour = Hour
books-title = Books
books-help = Takings, credits and plays, with charts.
books-totals = Totals
books-totals-help = Coins, credits and plays, since last cleared and for life.
books-by-game = By game
books-by-game-help = Plays, average time and earnings of each game.
books-by-day = By day
books-by-day-help = A chart of the last four weeks.
books-by-hour = By hour
books-by-hour-help = A chart of the busy hours of the day.
books-since-new = Since the cabinet was new
books-since = Since { $date }

credits-clear = Clear credits
credits-cleared = The credits are cleared.
credits-clear-help = Removes the credits that are on the cabinet now. The books record it.
credits-clear-question = { $credits ->
    [one] Take { $credits } credit and any change off the cabinet?
   *[other] Take { $credits } credits and any change off the cabinet?
  }
credits-label = Credits

coin-disk-fault = Please tell the staff: the disk has a fault
coin-free-play = Play is free: no coins needed
coin-full = Full: no more coins, please
coin-safe = Your coin is safe
coin-closed = Closed now: credits are kept
coin-reserve = Full: { $reserve } more kept for later
coin-more-for-credit = { $money } more for a credit
coin-more-for-bonus = { $money } more for a bonus
coin-credits = { $credits ->
    [one] { $credits } credit
   *[other] { $credits } credits
  }

coins-free-play = Free play
coins-title = Coins
coins-help = Free play, prices, the bonus and the coin chutes.
coins-offer = { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
  } = { $credits ->
    [one] { $credits } credit
   *[other] { $credits } credits
  }
coins-no-bonus = No bonus
coins-chute = Chute { $chute }
coins-price = { $price } a credit
