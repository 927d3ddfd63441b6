# Assigning nothing to an extended slice deletes it.
# level: detail
# needs: functions, lambda, exceptions, bytes, builtin Exception, builtin ValueError, builtin ascii, builtin bytearray, builtin slice, builtin str, builtin type
# exercises: bytearray_ass_subscript
# since: 3.10
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for key in slice(1, 3), slice(3, 1), slice(None, 2), slice(None, None, 2), slice(None, None, -3):
    for value in b"", b"XY", [88, 89, 90]:
        data = bytearray(b"abcdef")
        try:
            data[key] = value
        except ValueError as error:
            print(error)
        print(data)
attempt(lambda: data.__setitem__(slice(None), 1))
attempt(lambda: data.__setitem__(9, 256))
attempt(lambda: data.__setitem__("a", 1))
