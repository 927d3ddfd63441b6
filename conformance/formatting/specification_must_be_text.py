# __format__ of each built-in type checks its argument.
# level: detail
# needs: exceptions, floats, complex, bytes, builtin TypeError
# exercises: int___format___impl
# since: 3.10
for value in 1, 1.0, 1j, "a":
    try:
        value.__format__(b"")
    except TypeError as e:
        print(e)
