# ord takes a str, bytes or bytearray of length one.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin ord
# exercises: builtin_ord
# since: 3.9
print(ord("é"), ord(b"\xff"), ord(bytearray(b"a")))
try:
    ord("")
except TypeError:
    print("TypeError")
try:
    ord(b"ab")
except TypeError:
    print("TypeError")
try:
    ord(65)
except TypeError:
    print("TypeError")
