# What is searched for may be a buffer, or the value of one byte.
# level: detail
# needs: functions, lambda, exceptions, bytes, builtin Exception, builtin ascii, builtin bytearray, builtin memoryview, builtin str, builtin type
# exercises: _Py_bytes_find
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for data in b"abcabc", bytearray(b"abcabc"):
    print(data.find(98), data.rfind(memoryview(b"ab")), data.count(b"", 2), 99 in data, b"" in data, data.startswith((b"x", bytearray(b"a"))))
    attempt(lambda: data.find(256))
    attempt(lambda: data.index("a"))
    attempt(lambda: data.rindex(b"x"))
    attempt(lambda: "a" in data)
    attempt(lambda: data.endswith("c"))
    attempt(lambda: data.endswith(("c",)))
