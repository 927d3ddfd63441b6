# An interpolation matches by position.
# level: language
# needs: f-strings, t-strings, match, builtin type
# exercises: _PyInterpolation_InitTypes
# since: 3.14
i, = t"{1 + 2!r:x}".interpolations
Interpolation = type(i)
match i:
    case Interpolation(value, source, conversion, spec):
        print(value, source, conversion, spec)
