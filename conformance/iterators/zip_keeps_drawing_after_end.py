# An exhausted zip still draws from its first iterator on every call.
# level: detail
# needs:
# exercises: zip_next
# since:
a = iter(range(9))
z = zip(a, [])
print(next(z, None), next(z, None), next(a))
