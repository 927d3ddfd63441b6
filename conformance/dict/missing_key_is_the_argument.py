# KeyError holds the key as its one argument, even a tuple.
# level: language
# needs: del, exceptions, builtin KeyError
# exercises: dict_subscript
# since: 3.9
try:
    {}[1, 2]
except KeyError as e:
    print(e.args)
try:
    del {}[()]
except KeyError as e:
    print(e.args)
try:
    {}.pop(None)
except KeyError as e:
    print(e.args)
