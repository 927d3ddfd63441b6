# Joining takes any buffers, and notices a list that changes meanwhile.
# level: detail
# needs:
# exercises: PyBytes_Join
# since:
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
