# enumerate draws one item for each pair.
# level: language
# needs:
# exercises: enum_next
# since:
it = iter("abc")
e = enumerate(it)
print(next(e), next(it), next(e), iter(e) is e)
