# format names the type that cannot take a specification.
# level: detail
# needs: exceptions, builtin TypeError, builtin format, builtin object
# exercises: PyObject_Format
# since: 3.9
try:
    format([], "x")
except TypeError as e:
    print(e)
try:
    format(1, 2)
except TypeError as e:
    print(e)
try:
    object().__format__(None)
except TypeError as e:
    print(e)
