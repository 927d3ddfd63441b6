# A built-in __next__ raises a bare StopIteration at the end.
# level: detail
# needs:
# exercises: wrap_next
# since:
try:
    iter(()).__next__()
except StopIteration as e:
    print(repr(e))
