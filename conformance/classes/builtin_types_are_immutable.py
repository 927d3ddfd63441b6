# Attributes of built-in types cannot be set or deleted.
# level: language
# needs:
# exercises: type_setattro
# since:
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
