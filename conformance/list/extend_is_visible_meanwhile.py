# extend appends each item as it comes, and a slice assignment does not.
# level: detail
# needs: functions, generators, slices, builtin len, builtin range
# exercises: list_extend_iter_lock_held
# since: 3.9
def items():
    for n in range(3):
        yield len(a)


a = []
a.extend(items())
print(a)
a = []
a[:] = items()
print(a)
