# A built-in operator method returns NotImplemented for a foreign operand.
# level: language
# needs: floats
# exercises: wrap_binaryfunc_l
# since: 3.9
print((1).__add__(1.0), (1.0).__radd__(1), (1).__eq__("a"), (1).__rsub__(5), (2).__rpow__(3))
