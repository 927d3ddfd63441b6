# With an encoding, a str subclass's __bytes__ is not used.
# level: language
# needs: functions, classes, inheritance, bytes, builtin bytes, builtin str
# exercises: bytes_new_impl
# since: 3.9
class S(str):
    def __bytes__(self):
        return b"hook"


print(bytes(S("a")), bytes(S("a"), "ascii"))
