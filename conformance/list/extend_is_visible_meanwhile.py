# extend appends each item as it comes, and a slice assignment does not.
# level: detail
# needs:
# exercises: list_extend_iter_lock_held
# since:
def items():
    for n in range(3):
        yield len(a)


a = []
a.extend(items())
print(a)
a = []
a[:] = items()
print(a)
