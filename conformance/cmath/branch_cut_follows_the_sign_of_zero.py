# On a branch cut, the sign of a zero picks the side.
# level: language
# needs: floats, import cmath, builtin complex
# exercises: cmath_sqrt_impl, cmath_phase_impl
# since: 3.9
import cmath
print(cmath.sqrt(complex(-4, 0.0)), cmath.sqrt(complex(-4, -0.0)), cmath.phase(complex(-1, -0.0)))
