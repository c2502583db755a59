## The sides

side-you = You
side-player = Player { $player }
side-blue = Blue
rival-rookie = Rookie
rival-casual = Casual
rival-clever = Clever
rival-master = Master
rival-perfect = Perfect
boast-rookie = Rookie often misses a threat.
boast-casual = Casual always blocks. Make two threats at once.
boast-clever = Clever sees a double threat coming. No more warnings!
boast-master = Master plans five moves ahead.
boast-perfect = Perfect pounces on any slip. But you start.
state-winner = Winner
state-thinking = Thinking…
state-to-move = Your move
state-waiting = Waiting

## Advice in a game

goal = Get four in a row
tip-straight = Make a straight line: on one level, or through all four.
tip-faint-lines = The faint lines are your ways to win.
tip-corners = Corners and the eight inner squares lie on seven lines.
tip-two-threats = Two threats at once cannot both be blocked.
tip-slopes = Watch for lines that slope down through the levels.
round = Round { $round }
chance = Win it!
chance-detail = The star makes four in a row.
trapped = Trapped!
trapped-detail = Two threats at once.
danger = Block it!
danger-detail = Take the square with the warning sign.
puzzle = Win in { $moves }
puzzle-detail =
    { $moves ->
        [1] Find the fourth square.
       *[other] Make three in a row each move, then two at once.
    }
solution = Solution
solution-detail = Watch the blue moves.

## After a game

solution-shown = Like that
solution-moral =
    { $moves ->
        [1] That was the fourth square.
       *[other] Every move but the last was a threat.
    }
not-solved = Not solved
solved = Solved!
champion = Champion!
you-win = You win!
side-wins = { $name } wins!
tie = A tie
tie-detail = Every line is blocked.
tie-costs-life = Every line is blocked. That costs a life.
tie-costs-last-life = Every line is blocked. That was your last life.
four-in-a-row = Four in a row.
costs-life = That costs a life.
costs-last-life = That was your last life.
earned =
    { $points ->
        [one] You earn { $points } point.
       *[other] You earn { $points } points.
    }
earned-with-bonus =
    { $points ->
        [one] You earn { $points } point, with a bonus for each life.
       *[other] You earn { $points } points, with a bonus for each life.
    }

## Gauges

gauge-game = Game
gauge-game-of = { $game } of { $games }
gauge-wins = Wins
gauge-ties = Ties
gauge-ladder = Ladder
gauge-moves-left = Moves left
gauge-score = Score
gauge-lives = Lives

## The button bar: up to 24 characters

hint-move = Move
hint-mark = Mark
hint-level-down = Level down
hint-level-up = Level up
hint-play-on = Play on
hint-new-game = New game
hint-finish = Finish
hint-skip = Skip
hint-solution = Solution
hint-continue = Continue

## Questions and headlines: up to 60 characters

ask-more-games = Play more games?
ask-start-again = Start again?
headline-game-over = Game over
headline-beaten = You beat { $name }
headline-all-beaten = You beat { $name }!
headline-puzzles =
    { $solved ->
        [0] No puzzle solved
        [one] { $solved } puzzle solved
       *[other] { $solved } puzzles solved
    }
headline-all-puzzles = Every puzzle solved!
headline-level = All square at { $wins }–{ $wins }
headline-you-win = You win { $wins }–{ $losses }
headline-side-wins = { $name } wins { $wins }–{ $losses }
