display-out-of-order = Out of order. Please do not put in coins. The screen cannot be started, and the cabinet keeps trying.
display-keeps-failing = The display has failed several times in a row. See System, Recent errors.
