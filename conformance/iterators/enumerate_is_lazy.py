# enumerate draws one item for each pair.
# level: language
# needs: builtin enumerate, builtin iter, builtin next
# exercises: enum_next
# since: 3.9
it = iter("abc")
e = enumerate(it)
print(next(e), next(it), next(e), iter(e) is e)
