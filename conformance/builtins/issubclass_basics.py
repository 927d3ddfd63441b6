# A class is its own subclass, and the first argument must be a class.
# level: language
# needs: exceptions, builtin TypeError, builtin bool, builtin int, builtin issubclass, builtin str
# exercises: object_issubclass
# since: 3.9
print(issubclass(int, int), issubclass(bool, (str, (int,))), issubclass(int, bool), issubclass(int, ()))
try:
    issubclass(1, int)
except TypeError:
    print("TypeError")
try:
    issubclass(int, 1)
except TypeError:
    print("TypeError")
