# A dot reads an attribute, also in an automatic field.
# level: language
# needs:
# exercises: _FieldNameIterator_attr
# since:
print("{0.imag} {0.real.real}".format(1 + 2j), "{.numerator}".format(3))
try:
    "{.nothing}".format(1)
except AttributeError:
    print("AttributeError")
