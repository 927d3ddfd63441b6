# A list gives back room when it falls below half of it.
# level: detail
# needs: builtin len, builtin list, builtin range
# exercises: list_resize
# since: 3.9
a = list(range(32))
last = None
while a:
    a.pop()
    if a.__sizeof__() != last:
        last = a.__sizeof__()
        print(len(a), last)
