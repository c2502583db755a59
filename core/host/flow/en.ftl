visit-needs-coin = Insert a coin to play.
visit-loading = Get ready…
visit-pause = Pause
visit-hold-to-pause = Hold to pause
visit-start = Start
visit-keep-holding = Keep holding to pause
visit-paused = Paused
visit-resume = Resume
visit-quit = Quit
visit-quit-question = End this game?
visit-keep-playing = Keep playing
visit-idle-title = Still there?
visit-idle-question = Press any button to keep playing.
visit-idle-answer = I'm here

visit-play-on-title = Play on?
visit-play-on = Play on
visit-accept = Yes
visit-decline = No, thanks
visit-insert-coin = Insert coin
visit-price = { $credits ->
    [one] { $credits } credit
   *[other] { $credits } credits
}

visit-price-of-time = { $price ->
    [one] { $minutes } min, { $price } credit
   *[other] { $minutes } min, { $price } credits
}
visit-time-added = Time added
visit-running-out = Time is nearly up
visit-running-out-credit = Time is nearly up. You have credit to play on
visit-running-out-coin = { $minutes ->
    [one] Insert coin for another minute
   *[other] Insert coin for { $minutes } more minutes
}
visit-time-title = Time is up
visit-time-question = { $minutes ->
    [one] Play on for another minute?
   *[other] Play on for { $minutes } more minutes?
}
visit-time-over = Time is up. Thanks for playing!
visit-ready = Get ready
visit-add-time = { $minutes ->
    [one] Add a minute
   *[other] Add { $minutes } minutes
}
visit-add-time-question = { $credits ->
    [one] Spend a credit on more time?
   *[other] Spend { $credits } credits on more time?
}
visit-add-time-short = { $credits ->
    [one] Insert coin. This takes one more credit.
   *[other] Insert coins. This takes { $credits } more credits.
}

visit-join = Join
visit-join-button = { $player }P Start
visit-join-short = { $credits ->
    [one] Player { $player }, insert a coin to join.
   *[other] Player { $player }, it takes { $credits } more credits to join.
}

visit-not-saved = Sorry, that could not be saved. Please tell the staff.
visit-failed = Sorry, { $title } had to stop.
visit-failed-refunded = { $credits ->
    [one] Sorry, { $title } had to stop. Your credit is back.
   *[other] Sorry, { $title } had to stop. Your { $credits } credits are back.
}
