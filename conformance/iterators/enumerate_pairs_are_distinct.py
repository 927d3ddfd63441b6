# A pair that is kept does not change at the next step.
# level: language
# needs:
# exercises: enum_next
# since:
e = enumerate("ab")
first = next(e)
second = next(e)
print(first, second)
