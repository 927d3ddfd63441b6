# A pair that is kept does not change at the next step.
# level: language
# needs: builtin enumerate, builtin next
# exercises: enum_next
# since: 3.9
e = enumerate("ab")
first = next(e)
second = next(e)
print(first, second)
