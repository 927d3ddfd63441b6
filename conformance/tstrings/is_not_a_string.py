# A template is no str, has no length, and is equal only to itself.
# level: language
# needs: exceptions, t-strings, builtin TypeError, builtin bool, builtin isinstance, builtin len, builtin str
# exercises: _PyTemplate_Type
# since: 3.14
a = t"x"
print(isinstance(a, str), a == t"x", a == a, bool(t""))
try:
    len(a)
except TypeError:
    print("TypeError")
