# A base cannot be listed twice.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin type
# exercises: check_duplicates
# since: 3.9
class A:
    pass
try:
    type("B", (A, A), {})
except TypeError:
    print("TypeError")
