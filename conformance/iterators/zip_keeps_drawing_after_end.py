# An exhausted zip still draws from its first iterator on every call.
# level: detail
# needs: builtin iter, builtin next, builtin range, builtin zip
# exercises: zip_next
# since: 3.9
a = iter(range(9))
z = zip(a, [])
print(next(z, None), next(z, None), next(a))
