# The wrappers of sequence slots convert their index or count.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError, builtin TypeError
# exercises: wrap_indexargfunc
# since: 3.9
x = [1]
print(x.__mul__(True), x.__rmul__(2), x.__imul__(2), x.__iadd__("a"), x.__contains__("a"))
try:
    x.__mul__("a")
except TypeError as e:
    print(e)
try:
    x.__mul__(10 ** 30)
except OverflowError as e:
    print(e)
