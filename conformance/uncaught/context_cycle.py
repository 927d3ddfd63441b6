# A cycle of causes does not hang the report.
# level: language
# needs:
# exercises: print_exception_recursive
# since:
a, b = KeyError("a"), ValueError("b")
a.__cause__, b.__cause__ = b, a
print("before")
raise a
