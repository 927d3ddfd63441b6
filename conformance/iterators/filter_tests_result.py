# filter keeps the item when the function's result is true, and stops there until asked.
# level: language
# needs: builtin filter, builtin iter, builtin len, builtin list, builtin next
# exercises: filter_next
# since: 3.9
it = iter(["", "a", "b"])
f = filter(len, it)
print(next(f), next(it), list(f))
