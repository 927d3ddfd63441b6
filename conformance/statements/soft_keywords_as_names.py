# `match`, `case`, `type` and `_` are ordinary names elsewhere.
# level: language
# needs: builtin len
# exercises: _PyPegen_expect_soft_keyword
# since: 3.9
match = case = _ = [1]
type = len
match[0] = 2
print(match, case, type(_))
