call-unknown = The running cabinet does not know "{ $name }". Restart it.
call-forbidden = "{ $name }" is not allowed from here.
call-malformed = "{ $name }" cannot take argument { $place }: { $problem }
