# The operator methods of float take ints, and decline complex numbers.
# level: language
# needs: floats, complex
# exercises: float_add
# since: 3.9
print(
    (1.5).__rsub__(2),
    (2.0).__rpow__(3),
    (2.0).__rdivmod__(7),
    (1.0).__eq__(1),
    (1.0).__add__(1j),
    (1.0).__lt__("a"),
)
