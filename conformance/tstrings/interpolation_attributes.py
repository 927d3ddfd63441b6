# An interpolation has the value, the source, the conversion and the specification.
# level: language
# needs: f-strings, t-strings
# exercises: _PyInterpolation_Build
# since: 3.14
for i in t"{1 + 1}{'a'!r:>5}{0!a}{0!s}".interpolations:
    print([i.value, i.expression, i.conversion, i.format_spec])
