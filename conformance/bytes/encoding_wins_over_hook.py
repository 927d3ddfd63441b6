# With an encoding, a str subclass's __bytes__ is not used.
# level: language
# needs:
# exercises: bytes_new_impl
# since:
class S(str):
    def __bytes__(self):
        return b"hook"


print(bytes(S("a")), bytes(S("a"), "ascii"))
