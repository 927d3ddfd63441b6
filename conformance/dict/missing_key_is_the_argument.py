# KeyError holds the key as its one argument, even a tuple.
# level: language
# needs:
# exercises: dict_subscript
# since:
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
