# Subclasses of immutable types keep their value, class and attributes.
# level: language
# needs:
# exercises: unicode_getnewargs
# since:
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
