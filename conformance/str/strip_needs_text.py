# The characters to strip are given as text.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: do_argstrip
# since: 3.9
try:
    "a".strip(b"a")
except TypeError:
    print("TypeError")
try:
    "a".lstrip(["a"])
except TypeError:
    print("TypeError")
