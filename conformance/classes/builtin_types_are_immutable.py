# Attributes of built-in types cannot be set or deleted.
# level: language
# needs: del, exceptions, builtin TypeError, builtin int, builtin list, builtin str
# exercises: type_setattro
# since: 3.9
try:
    int.x = 1
except TypeError:
    print("TypeError")
try:
    del list.append
except TypeError:
    print("TypeError")
try:
    str.__name__ = "text"
except TypeError:
    print("TypeError")
