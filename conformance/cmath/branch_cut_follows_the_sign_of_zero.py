# On a branch cut, the sign of a zero picks the side.
# level: language
# needs:
# exercises: cmath_sqrt_impl, cmath_phase_impl
# since:
import cmath
print(cmath.sqrt(complex(-4, 0.0)), cmath.sqrt(complex(-4, -0.0)), cmath.phase(complex(-1, -0.0)))
