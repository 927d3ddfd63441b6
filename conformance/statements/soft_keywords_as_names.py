# `match`, `case`, `type` and `_` are ordinary names elsewhere.
match = case = _ = [1]
type = len
match[0] = 2
print(match, case, type(_))
