# The searching methods take one byte's value.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: parse_args_finds_byte
# since: 3.9
b = b"abab"
print(b.find(98), b.rfind(97), b.count(97), b.index(98, 2), b.find(0))
try:
    b.find(256)
except ValueError:
    print("ValueError")
try:
    b.count("a")
except TypeError:
    print("TypeError")
