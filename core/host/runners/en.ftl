runner-missing = Sorry, this cabinet cannot run { $title }.
