# A dot reads an attribute, also in an automatic field.
# level: language
# needs: exceptions, complex, builtin AttributeError
# exercises: _FieldNameIterator_attr
# since: 3.9
print("{0.imag} {0.real.real}".format(1 + 2j), "{.numerator}".format(3))
try:
    "{.nothing}".format(1)
except AttributeError:
    print("AttributeError")
