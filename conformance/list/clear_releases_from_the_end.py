# clear empties the list first, and then releases the last item first.
# level: detail
# needs: functions, classes, finalizers, builtin len
# exercises: list_clear_impl
# since: 3.9
class A:
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print(self.n, len(a))


a = [A(1), A(2)]
a.clear()
