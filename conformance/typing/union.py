# A union is flat, has no repeats, and ignores order when compared.
# level: detail
# needs: exceptions, import typing, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _Py_union_type_or
# since: 3.10
from typing import Union
for source in r"""
int | None | int
Union[int]
(int | str) == (str | int)
Union["a", int].__args__
isinstance(1, str | int)
None | None
int | "a"
Union[()]
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
