# A failed step does not use up a number.
# level: detail
# needs:
# exercises: enum_next
# since:
e = enumerate(map(int, ["1", "x", "3"]))
print(next(e))
try:
    next(e)
except ValueError:
    print("ValueError")
print(next(e))
