# The fast iterator is used only if nothing overflows a word.
# level: detail
# needs: big-ints, builtin iter, builtin range, builtin reversed, builtin type
# exercises: range_iter
# since: 3.9
top = 2**63 - 1
for r in range(top), range(0, top, 2), range(-top, top), range(top + 1, 0):
    print(type(iter(r)).__name__, type(reversed(r)).__name__)
