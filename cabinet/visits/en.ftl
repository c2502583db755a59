visit-not-offered = Sorry, this game has been switched off.
