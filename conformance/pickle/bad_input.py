# Pickles that are cut short or make no sense.
# level: detail
# needs: exceptions, import pickle, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: load
# since: 3.9
from pickle import loads
for source in r"""
loads(b"")
loads(b"K")
loads(b".")
loads(b"(.")
loads(b"t.")
loads(b"\xff")
loads(b"\x80\x06")
loads(b"h\0.")
loads(b"(Nd.")
loads(b"Sa\n.")
loads(b"NN\x93.")
loads(b"I01\n.")
loads(b"\x97.")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
