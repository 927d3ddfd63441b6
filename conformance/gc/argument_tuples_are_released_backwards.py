# methodcaller, zip_longest and product let go of their arguments from last to first.
# level: detail
# needs: functions, lambda, keyword-arguments, del, classes, inheritance, finalizers, import itertools, import operator, builtin int
# exercises: methodcaller_clear, zip_longest_dealloc, product_dealloc
# since: 3.14
import itertools, operator
class Loud(int):
    def __del__(self):
        print(int(self), end=" ")
for make in (
    lambda: operator.methodcaller("m", Loud(1), Loud(2), a=Loud(3), b=Loud(4)),
    lambda: operator.methodcaller("m", Loud(1), Loud(2), 0, 0, 0, a=Loud(3), b=Loud(4)),
    lambda: itertools.zip_longest([Loud(1)], [Loud(2)], fillvalue=Loud(3)),
    lambda: itertools.product([Loud(1)], [Loud(2), Loud(3)]),
):
    holder = make()
    del holder
    print()
