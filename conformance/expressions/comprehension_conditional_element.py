# A conditional element and a filter are different things.
# level: language
# needs: comprehensions, builtin range
# exercises: listcomp
# since: 3.9
print([x if x % 2 else -x for x in range(5) if x], [x for x in ("ab" if 1 else "c") if x > "a" or 0])
