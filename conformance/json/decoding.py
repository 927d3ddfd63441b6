# Escapes, numbers, and where an error is.
# level: detail
# needs: exceptions, import json, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: scan_once_unicode
# since: 3.13
from json import loads
for source in r"""
loads('"\\ud83d\\ude00\\n"')
loads("[-0, 1E2, -Infinity]")
loads('{"a": 1, "a": 2}', object_pairs_hook=list)
loads("[1,]")
loads('{"a" 1}')
loads('"\t"')
loads('"\\x"')
loads('"a')
loads("01")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
