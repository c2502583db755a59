computer = Computer
player = Player { $player }
round = Round { $round }
both-crashed = Both crashed
wins = { $name } wins
out-in-round = Out in round { $round }
draw = A draw
