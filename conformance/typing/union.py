# A union is flat, has no repeats, and ignores order when compared.
# level: detail
# needs:
# exercises: _Py_union_type_or
# since:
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
