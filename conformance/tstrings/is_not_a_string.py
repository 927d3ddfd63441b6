# A template is no str, has no length, and is equal only to itself.
# level: language
# needs:
# exercises: _PyTemplate_Type
# since:
a = t"x"
print(isinstance(a, str), a == t"x", a == a, bool(t""))
try:
    len(a)
except TypeError:
    print("TypeError")
