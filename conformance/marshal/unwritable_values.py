# Subclasses, unknown types, deep nesting and slices before version 5 are refused.
# level: detail
# needs: exceptions, import marshal, builtin ValueError, builtin int, builtin len, builtin range, builtin slice, builtin type
# exercises: w_object
# since: 3.14
import marshal

deep = []
for _ in range(2000):
    deep = [deep]
for value, version in (type("S", (int,), {})(), 5), ([len], 5), (deep, 5), (slice(1), 4), (slice(1), 5):
    try:
        print(marshal.loads(marshal.dumps(value, version)))
    except ValueError as error:
        print(error)
