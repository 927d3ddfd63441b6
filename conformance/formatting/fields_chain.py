# Items and attributes chain from left to right.
# level: language
# needs:
# exercises: FieldNameIterator_next
# since:
print("{x[0][1].imag}".format(x=[[0, 2j]]))
