# reverse keeps equal items in their first order.
# level: language
# needs: keyword-arguments, builtin len
# exercises: list_sort_impl
# since: 3.9
a = ["b", "aa", "a", "bb"]
a.sort(key=len, reverse=True)
print(a)
