# A base cannot be listed twice.
# level: language
# needs:
# exercises: check_duplicates
# since:
class A:
    pass
try:
    type("B", (A, A), {})
except TypeError:
    print("TypeError")
