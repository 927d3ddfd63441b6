# An alias explains what cannot be done with it.
# level: detail
# needs: display-unpacking, exceptions, type-parameters, type-aliases, builtin AttributeError, builtin TypeError, builtin int, builtin str
# exercises: typealias_subscript
# since: 3.14
type A = int
type V[*Ts] = int
try:
    A[int]
except TypeError as e:
    print(e)
try:
    A.__name__ = "B"
except AttributeError as e:
    print(e)
try:
    A.other = 1
except AttributeError as e:
    print(e)
try:
    A | 1
except TypeError as e:
    print(e)
print(V.__parameters__, V[int, str], [*A])
