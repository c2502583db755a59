form-on = On
form-off = Off
form-value = Value
form-red = Red
form-green = Green
form-blue = Blue
form-no-picture = None
form-pictures-help = Pictures are added with "upright content import".

form-item = Item
form-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
form-add = Add
form-add-item = Add to the list
form-list-length = { $count } in the list
form-list-full = The list is full: it holds { $maxItems }.
form-list-shortest = At least { $minItems } must stay.
form-list-done-help = Every change is stored as it is made.
form-delete-question = Delete this item from the list?
form-item-help = { $place } of { $count }. Left and right turn the page.
form-switched-item-help = { $place } of { $count }. Left and right switch it on and off.

form-preset = Preset
form-custom = Custom
form-total = { $title }: { $total }
form-more = More
form-fewer = Fewer
form-keep-editing = Keep editing
form-undo-and-leave = Undo and leave
