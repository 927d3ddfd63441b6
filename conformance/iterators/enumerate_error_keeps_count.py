# A failed step does not use up a number.
# level: detail
# needs: exceptions, builtin ValueError, builtin enumerate, builtin int, builtin map, builtin next
# exercises: enum_next
# since: 3.9
e = enumerate(map(int, ["1", "x", "3"]))
print(next(e))
try:
    next(e)
except ValueError:
    print("ValueError")
print(next(e))
