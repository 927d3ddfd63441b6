# A cycle of causes does not hang the report.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError
# exercises: print_exception_recursive
# since: 3.9
a, b = KeyError("a"), ValueError("b")
a.__cause__, b.__cause__ = b, a
print("before")
raise a
