# An error partway through extend() leaves the earlier items.
# level: detail
# needs: exceptions, generator-expressions, builtin ZeroDivisionError
# exercises: list_extend_iter_lock_held
# since: 3.9
l = [0]
try:
    l += (1 // n for n in (1, 1, 0, 1))
except ZeroDivisionError:
    print(l)
l.extend(l)
print(l)
