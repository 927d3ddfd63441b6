# A single step onto zero keeps the sign that it came with.
# level: language
# needs: keyword-arguments, floats, import math
# exercises: math_nextafter_impl
# since: 3.12
from math import nextafter
print(nextafter(-5e-324, 0.0), nextafter(5e-324, -0.0), nextafter(-5e-324, 0.0, steps=1))
