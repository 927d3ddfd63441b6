# The list looks empty during a sort, and adding to it is an error afterwards.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, builtin ValueError
# exercises: list_sort_impl
# since: 3.9
for action in (lambda: None, lambda: l.clear(), lambda: l.sort(), lambda: l.extend(()), lambda: l.append(0), lambda: (l.append(0), l.pop())):
    l = [3, 1, 2]
    def key(n):
        action()
        return n
    try:
        l.sort(key=key)
    except ValueError as e:
        print(e, end=" ")
    print(l)
l.sort(key=lambda n: print(l) or -n)
