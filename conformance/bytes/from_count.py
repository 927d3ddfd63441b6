# A count gives that many zeros, and cannot be negative.
# level: language
# needs: functions, classes, exceptions, builtin ValueError, builtin bytes
# exercises: bytes_new_impl
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(bytes(), bytes(2), bytes(True), bytes(Index(3)))
try:
    bytes(-1)
except ValueError:
    print("ValueError")
