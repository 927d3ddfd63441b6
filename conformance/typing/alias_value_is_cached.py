# An alias's value is computed once.
# level: language
# needs:
# exercises: typealias_value
# since:
type A = [n]
n = 1
first = A.__value__
n = 2
print(A.__value__ is first, first)
