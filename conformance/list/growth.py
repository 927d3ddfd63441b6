# A list's spare room follows from how it has grown and shrunk.
# level: detail
# needs: lambda, del, comprehensions, generator-expressions, sets, slices, builtin dict, builtin list, builtin range
# exercises: list_resize
# since: 3.13
room = lambda l: (l.__sizeof__() - [].__sizeof__()) // 8
l, seen = [], []
for i in range(100):
    l.append(i)
    seen.append(room(l))
while l:
    l.pop()
    seen.append(room(l))
print(list(dict.fromkeys(seen)))
print([room(list(x)) for x in ("abc", range(9), (1,) * 5, {1, 2, 3}, {1: 2}, (c for c in "abc"))])
l = [0] * 7
print(room(l), room(l[1:]), room(l + l))
l.extend(range(100)); print(room(l))
del l[5:]; print(room(l))
l *= 3; print(room(l))
