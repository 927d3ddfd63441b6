# Subclasses of mutable containers keep their items and attributes.
# level: language
# needs: keyword-arguments, classes, inheritance, bytes, import pickle, builtin bytearray, builtin dict, builtin list, builtin set, builtin type
# exercises: set___reduce___impl
# since: 3.9
import pickle


class MyBytearray(bytearray):
    pass


class MyList(list):
    pass


class MyDict(dict):
    pass


class MySet(set):
    pass


for x in MyList([1]), MyDict(a=1), MySet([1]), MyBytearray(b"a"):
    x.tag = "t"
    y = pickle.loads(pickle.dumps(x, 2))
    print(y == x, type(y) is type(x), y.tag)
