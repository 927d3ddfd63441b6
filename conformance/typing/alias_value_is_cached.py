# An alias's value is computed once.
# level: language
# needs: type-aliases
# exercises: typealias_value
# since: 3.12
type A = [n]
n = 1
first = A.__value__
n = 2
print(A.__value__ is first, first)
