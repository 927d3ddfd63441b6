# An interpolation has the value, the source, the conversion and the specification.
# level: language
# needs:
# exercises: _PyInterpolation_Build
# since:
for i in t"{1 + 1}{'a'!r:>5}{0!a}{0!s}".interpolations:
    print([i.value, i.expression, i.conversion, i.format_spec])
