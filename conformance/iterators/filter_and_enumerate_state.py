# filter and enumerate reduce to their current position.
# level: detail
# needs: big-ints, builtin enumerate, builtin filter, builtin list, builtin next
# exercises: enum_reduce
# since: 3.9
e = enumerate("ab", 5)
next(e)
cls, (rest, n) = e.__reduce__()
print(cls, list(rest), n, enumerate("", 2 ** 70).__reduce__()[1][1], filter(None, "a").__reduce__()[1][0])
