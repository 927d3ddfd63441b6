# Failed uses of a set have their own messages.
# level: detail
# needs: keyword-arguments, exceptions, sets, builtin KeyError, builtin TypeError, builtin frozenset, builtin set
# exercises: set_unhashable_type
# since: 3.14
try:
    set().add([])
except TypeError as e:
    print(e)
try:
    {1}.remove({2})
except KeyError as e:
    print(e)
try:
    set().pop()
except KeyError as e:
    print(e)
try:
    ([],) in {1}
except TypeError as e:
    print(e)
try:
    set(1, 2)
except TypeError as e:
    print(e)
try:
    frozenset(a=1)
except TypeError as e:
    print(e)
