# Pairs before an error stay in the dict.
# level: detail
# needs:
# exercises: merge_from_seq2_lock_held
# since:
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
