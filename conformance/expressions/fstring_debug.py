# `=` shows the source of the expression, with its spaces.
x = 2
print(f"{x=} {x + 1 = } {x=:03} {'a'=!s}")
