# `=` shows the source of the expression, with its spaces.
# level: language
# needs: f-strings
# exercises: _PyPegen_formatted_value
# since: 3.9
x = 2
print(f"{x=} {x + 1 = } {x=:03} {'a'=!s}")
