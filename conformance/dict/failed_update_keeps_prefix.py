# Pairs before an error stay in the dict.
# level: detail
# needs: functions, variadic-parameters, exceptions, yield-from, builtin ValueError, builtin ZeroDivisionError
# exercises: merge_from_seq2_lock_held
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


d = {}
try:
    d.update(failing((1, 2)))
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    d.update([(3, 4), (5,)])
except ValueError:
    print("ValueError")
print(d)
