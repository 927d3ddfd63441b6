# filter keeps the item when the function's result is true, and stops there until asked.
# level: language
# needs:
# exercises: filter_next
# since:
it = iter(["", "a", "b"])
f = filter(len, it)
print(next(f), next(it), list(f))
