# The iterator's hint counts the code points left.
# level: detail
# needs: slices, builtin iter, builtin list, builtin next
# exercises: unicodeiter_len
# since: 3.9
it = iter("a\U0001f600")
next(it)
print(it.__length_hint__(), list(it), it.__length_hint__(), it.__reduce__()[1:])
