# Getters select one value or a tuple, and show and pickle as they were made.
# level: detail
# needs: keyword-arguments, import _operator, builtin slice
# exercises: itemgetter_call, attrgetter_call
# since: 3.9
from _operator import attrgetter, itemgetter, methodcaller
for getter, subject in ((itemgetter(1), "ab"), (itemgetter(1, slice(1)), "ab"), (itemgetter((1, 2)), {(1, 2): 3}),
                        (attrgetter("real.imag"), 2), (attrgetter("imag", "real.real"), 2), (methodcaller("split", "b"), "abc")):
    print(getter, getter(subject), getter.__reduce__()[1])
caller = methodcaller("split", "b", maxsplit=1)
print(caller, caller("abcb"), caller.__reduce__())
