# Equal items keep their order, in a reversed sort too.
# level: language
# needs: keyword-arguments, floats, big-ints, builtin len, builtin sorted
# exercises: list_sort_impl
# since: 3.9
words = "bb a cc d aa c".split()
print(sorted(words, key=len), sorted(words, key=len, reverse=True))
print(sorted([1.0, True, 1, 0, False, -0.0]), sorted(["é", "z", "€", ""]), sorted([2**70, -1, 5]))
