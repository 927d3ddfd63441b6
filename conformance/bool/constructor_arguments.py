# bool takes at most one argument, and no keyword.
# level: language
# needs:
# exercises: bool_vectorcall
# since:
try:
    bool(1, 2)
except TypeError:
    print("TypeError")
try:
    bool(x=1)
except TypeError:
    print("TypeError")
