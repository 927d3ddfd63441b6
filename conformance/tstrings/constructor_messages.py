# The two constructors explain what they refuse.
# level: detail
# needs: keyword-arguments, exceptions, t-strings, builtin TypeError, builtin ValueError, builtin type
# exercises: _conversion_converter
# since: 3.14
Template, Interpolation = type(t""), type(t"{0}".interpolations[0])
try:
    Template(1)
except TypeError as e:
    print(e)
try:
    Template(a="")
except TypeError as e:
    print(e)
try:
    Interpolation(1, "x", 1)
except TypeError as e:
    print(e)
try:
    Interpolation(1, "x", "rs")
except ValueError as e:
    print(e)
try:
    Interpolation(1, 2)
except TypeError as e:
    print(e)
try:
    Interpolation(1, format_spec=None)
except TypeError as e:
    print(e)
