# The characters to strip are given as text.
# level: language
# needs:
# exercises: do_argstrip
# since:
try:
    "a".strip(b"a")
except TypeError:
    print("TypeError")
try:
    "a".lstrip(["a"])
except TypeError:
    print("TypeError")
