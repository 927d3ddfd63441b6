# zip draws from the left, so it loses one item of a longer first iterator.
# level: language
# needs: builtin iter, builtin list, builtin next, builtin zip
# exercises: zip_next
# since: 3.9
a, b = iter([1, 2, 3]), iter([1, 2, 3])
print(list(zip(a, "x")), next(a), list(zip("x", b)), next(b))
