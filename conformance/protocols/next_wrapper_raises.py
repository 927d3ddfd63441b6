# A built-in __next__ raises a bare StopIteration at the end.
# level: detail
# needs: exceptions, builtin StopIteration, builtin iter, builtin repr
# exercises: wrap_next
# since: 3.9
try:
    iter(()).__next__()
except StopIteration as e:
    print(repr(e))
