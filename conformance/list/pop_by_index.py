# pop removes and returns the last item, or the one named.
# level: language
# needs:
# exercises: list_pop_impl
# since: 3.9
a = [1, 2, 3, 4]
print(a.pop(), a.pop(0), a.pop(-2), a)
