# Joining takes any buffers, and notices a list that changes meanwhile.
# level: detail
# needs: functions, lambda, classes, exceptions, bytes, builtin Exception, builtin ascii, builtin bytearray, builtin memoryview, builtin str, builtin type
# exercises: PyBytes_Join
# since: 3.12
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

class Shrinker:
    def __buffer__(self, flags):
        items.pop()
        return memoryview(b"x")

print(b"-".join([b"a", bytearray(b"b"), memoryview(b"c")]), bytearray(b"-").join([b"a"]))
items = [Shrinker(), b"a"]
attempt(lambda: b"".join(items))
attempt(lambda: b"".join([b"a", "b"]))
