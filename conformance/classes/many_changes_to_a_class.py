# Lookups stay right after a class has used up its version tags.
# level: detail
# needs: classes, builtin range
# exercises: assign_version_tag
# since: 3.9
class C:
    x = 0
c = C()
total = 0
for i in range(3000):
    C.x = i
    total += c.x
print(total)
