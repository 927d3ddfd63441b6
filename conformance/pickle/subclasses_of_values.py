# Subclasses of immutable types keep their value, class and attributes.
# level: language
# needs: classes, inheritance, floats, complex, bytes, import pickle, builtin bytes, builtin complex, builtin float, builtin int, builtin str, builtin tuple, builtin type
# exercises: unicode_getnewargs
# since: 3.9
import pickle


class MyInt(int):
    pass


class MyFloat(float):
    pass


class MyComplex(complex):
    pass


class MyStr(str):
    pass


class MyBytes(bytes):
    pass


class MyTuple(tuple):
    pass


for x in MyInt(1), MyFloat(0.5), MyComplex(1j), MyStr("a"), MyBytes(b"a"), MyTuple([1]):
    x.tag = "t"
    y = pickle.loads(pickle.dumps(x, 2))
    print(y, type(y) is type(x), y.tag)
