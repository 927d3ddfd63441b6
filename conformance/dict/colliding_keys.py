# Keys with one hash stay apart, also after one of them is deleted.
# level: language
# needs: functions, del, classes, inheritance, builtin int, builtin len, builtin range
# exercises: do_lookup
# since: 3.9
class K(int):
    def __hash__(self):
        return 7


d = {}
for n in range(10):
    d[K(n)] = n
del d[K(3)]
print(d[K(9)], K(3) in d, len(d))
