# Items of tuples, strings and numbers cannot be assigned.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyObject_SetItem
# since: 3.9
t, s, n = (1,), "a", 5
try:
    t[0] = 2
except TypeError:
    print("TypeError")
try:
    s[0] = "b"
except TypeError:
    print("TypeError")
try:
    n[0] = 1
except TypeError:
    print("TypeError")
