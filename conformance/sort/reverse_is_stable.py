# reverse keeps equal items in their first order.
# level: language
# needs:
# exercises: list_sort_impl
# since:
a = ["b", "aa", "a", "bb"]
a.sort(key=len, reverse=True)
print(a)
