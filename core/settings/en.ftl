total-over = { $title } must add up to { $wanted }. You have { $sum }, so take away { $difference }.
total-under = { $title } must add up to { $wanted }. You have { $sum }, so add { $difference }.
total-too-few = { $title } must come to at least { $wanted }. You have { $sum }.
total-too-many = { $title } can come to at most { $wanted }. You have { $sum }.
