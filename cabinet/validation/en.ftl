## What is wrong with a value. The place is the name of a setting or a row.

problem-at = { $place }: { $problem }
problem-not-allowed = { $value } is not allowed. It must be { $allowed }.
problem-needs-quotes = { $value } is not allowed. It must be { $allowed }. Put it in double quotes.
problem-explained = { $problem } { $explanation }
problem-other = { $value } is not allowed. It { $rule }.
problem-empty = This cannot be left empty.
problem-missing = This is missing. It must be { $allowed }.
problem-missing-any = This is missing.
problem-unknown-key = This key is unknown. { $suggestion }
problem-repeat = { $value } is in the list already.
problem-list-full = The list holds at most { $most ->
        [one] one item
       *[other] { $most } items
    }, and this makes { $count }.
problem-list-short = The list needs at least { $least ->
        [one] one item
       *[other] { $least } items
    }.
problem-more = { $count ->
        [one] There is one more problem.
       *[other] There are { $count } more problems.
    }
problem-many-more = There are many more problems.

## What a value may be. Each completes "It must be".

allowed-choices = one of { $choices }
allowed-color = a colour such as #ff8800
allowed-clock = a time such as 09:30
allowed-picture = the path of an SVG, PNG, JPEG, WebP or GIF picture
allowed-object = an object
allowed-array = a list
allowed-boolean = true or false
allowed-integer = a whole number
allowed-number = a number
allowed-string = text
allowed-either = { $one }, or { $other }
allowed-from = { $kind } from { $minimum }
allowed-up-to = { $kind } up to { $maximum }
allowed-steps = { $kind } in steps of { $step }
allowed-length = { $kind } of { $least } to { $most } characters
allowed-items = { $kind } of { $least } to { $most } items
allowed-items-from = { $kind } of { $least } or more items
allowed-pattern = { $kind } that matches { $pattern }
allowed-keys = { $kind } with keys such as { $keys }

## Help with a name that is not known.

suggest-none = There are none.
suggest-allowed = Allowed: { $names }.
suggest-meant = Did you mean "{ $meant }"? Allowed: { $names }.
suggest-more = { $names }, and { $count } more
