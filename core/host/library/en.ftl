## Game select

select-choose = Choose a game
select-position = { $order } · { $group } · { $place } of { $count }
select-order-all = All games
select-order-plays = Most played
select-order-players = By players
select-order-title = A to Z
select-hint-choose = Choose
select-hint-choose-or-jump = Choose, jump
select-hint-play = Play
select-hint-scores = Scores
select-hint-sort = Sort
select-best = Best
select-best-in = Best · { $table }
select-be-first = Be the first

## The operator's Games page

games-title = Games
games-help = Which games are offered, their prices, settings and content.
games-on-offer = { $count } on offer
games-refused = Refused
games-set-aside = Set aside
games-off = Off
games-price =
    { $count ->
        [one] { $count } credit
       *[other] { $count } credits
    }
games-content = Content
games-content-help = Its help pages, and any lists and pictures that it has.
games-reset = Reset settings
games-reset-question = Put every setting of { $title } back to its default?
games-reset-help = Scores and content stay.
games-restore = Offer it again
