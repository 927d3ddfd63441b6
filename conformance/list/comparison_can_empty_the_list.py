# Searching and comparing stop at the end that a comparison leaves.
# level: detail
# needs: functions, lambda, keyword-arguments, classes, exceptions, builtin ValueError
# exercises: list_richcompare_impl
# since: 3.14
class Clears:
    def __init__(self, answer): self.answer = answer
    def __eq__(self, other):
        l.clear()
        return self.answer
for answer in (True, False):
    for f in (lambda: 0 in l, lambda: l.count(0), lambda: l.index(0), lambda: l.remove(0), lambda: l == [0, 0], lambda: l < [0, 0]):
        l = [Clears(answer), 0]
        try:
            print(f(), end=" ")
        except ValueError as e:
            print(e, end=" ")
    print()
