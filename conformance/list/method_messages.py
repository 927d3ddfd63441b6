# Failed list methods have their own messages.
# level: detail
# needs: exceptions, big-ints, builtin IndexError, builtin OverflowError, builtin TypeError, builtin ValueError
# exercises: list_index_impl
# since: 3.14
try:
    [].pop()
except IndexError as e:
    print(e)
try:
    [1].pop(2)
except IndexError as e:
    print(e)
try:
    [].index(1)
except ValueError as e:
    print(e)
try:
    [].remove(1)
except ValueError as e:
    print(e)
try:
    [].index(1, None)
except TypeError as e:
    print(e)
try:
    [].insert(10**30, 1)
except OverflowError as e:
    print(e)
try:
    [] + ()
except TypeError as e:
    print(e)
