# A failed `extend` adds nothing, but a failed `__init__` keeps what it had read.
# level: detail
# needs: functions, lambda, exceptions, bytes, slices, builtin Exception, builtin ascii, builtin bytearray, builtin iter, builtin str, builtin type
# exercises: bytearray_extend_impl
# since: 3.13
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

data = bytearray(b"a")
attempt(lambda: data.extend([98, 256]))
attempt(lambda: data.extend("b"))
attempt(lambda: data.extend(1))
print(data)
attempt(lambda: data.__init__(iter([98, 256])))
print(data, data.__reduce_ex__(2)[1:], data.__reduce_ex__(3)[1:], bytearray().__reduce__()[1:])
