# The operator methods of int return NotImplemented for a float.
# level: language
# needs: floats
# exercises: long_add_method
# since: 3.9
print((1).__add__(1.0), (1).__rmul__(1.0), (1).__lt__(1.0), (1).__pow__(1.0))
