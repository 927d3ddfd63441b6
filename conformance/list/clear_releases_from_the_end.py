# clear empties the list first, and then releases the last item first.
# level: detail
# needs:
# exercises: list_clear_impl
# since:
class A:
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print(self.n, len(a))


a = [A(1), A(2)]
a.clear()
