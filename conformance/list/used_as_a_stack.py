# A list keeps its items through growing and shrinking.
# level: language
# needs: builtin len, builtin range
# exercises: list_resize
# since: 3.9
a = []
for n in range(1000):
    a.append(n)
while len(a) > 3:
    a.pop(1)
a.extend(range(3))
print(a)
