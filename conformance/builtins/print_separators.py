# sep and end take strings, and None means the default.
# level: language
# needs: keyword-arguments, exceptions, bytes, builtin TypeError
# exercises: builtin_print_impl
# since: 3.9
print(1, 2, sep="", end="|")
print(3, 4, sep=None, end=None)
print()
try:
    print(1, sep=0)
except TypeError:
    print("TypeError")
try:
    print(end=b"")
except TypeError:
    print("TypeError")
