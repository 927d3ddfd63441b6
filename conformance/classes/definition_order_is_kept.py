# A class's dict lists names in the order of their first binding.
# level: language
# needs: classes, comprehensions
# exercises: type_new
# since: 3.9
class C:
    z = 1
    a = 2
    m = 3
    z = 4
C.b = 5
print([k for k in C.__dict__ if k[0] != "_"])
