# A bad literal is quoted with its base, and cut to 200 characters.
# level: detail
# needs: exceptions, bytes, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
try:
    int("z", 0)
except ValueError as e:
    print(e)
try:
    int(b"1\xff", 16)
except ValueError as e:
    print(e)
try:
    int("\u0661x")
except ValueError as e:
    print(e)
try:
    int("x" * 300)
except ValueError as e:
    print(e)
try:
    int("010", 0)
except ValueError as e:
    print(e)
try:
    int("0x", 0)
except ValueError as e:
    print(e)
