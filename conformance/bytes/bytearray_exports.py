# An exported `bytearray` can change, but not in length.
# level: detail
# needs: functions, lambda, call-unpacking, starred-assignment, exceptions, with, bytes, slices, builtin Exception, builtin ascii, builtin bytearray, builtin getattr, builtin memoryview, builtin slice, builtin str, builtin type
# exercises: _canresize
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

data = bytearray(b"abcd")
with memoryview(data) as view:
    data[0:2] = b"xy"
    data.reverse()
    data.extend(b"")
    print(view.tobytes())
    for name, *args in ("append", 1), ("pop",), ("clear",), ("remove", 99), ("__imul__", 2), ("__delitem__", slice(0, 0, 2)), ("__init__",):
        attempt(lambda: getattr(data, name)(*args))
attempt(lambda: data.__iadd__(data))
data.extend(data)
print(data)
