# A duration is normalized, and rounded to even microseconds.
# level: detail
# needs: exceptions, import datetime, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: delta_new
# since: 3.14
from datetime import timedelta as span
for source in r"""
span(hours=-1)
str(span(-1, 1, 1))
span(microseconds=2.5)
span(weeks=0.1) * 1.5
divmod(span(1), span(hours=7))
span(1) / span(2)
-span.max
span("1")
span(1) // 0
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
