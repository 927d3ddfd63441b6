# Items and attributes chain from left to right.
# level: language
# needs: keyword-arguments, complex
# exercises: FieldNameIterator_next
# since: 3.9
print("{x[0][1].imag}".format(x=[[0, 2j]]))
