# An interpolation matches by position.
# level: language
# needs:
# exercises: _PyInterpolation_InitTypes
# since:
i, = t"{1 + 2!r:x}".interpolations
Interpolation = type(i)
match i:
    case Interpolation(value, source, conversion, spec):
        print(value, source, conversion, spec)
