# Keys, indentation and what cannot be encoded.
# level: detail
# needs: exceptions, import json, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: encoder_listencode_obj
# since: 3.12
from json import dumps
cycle = []
cycle.append(cycle)
for source in r"""
dumps({1: None, 1.5: "é😀", None: ()})
dumps({"b": [1], "a": {}}, indent=1, sort_keys=True)
dumps({(): 1})
dumps({(): 1}, skipkeys=True)
dumps(cycle)
dumps(float("nan"), allow_nan=False)
dumps({1}, default=list)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
