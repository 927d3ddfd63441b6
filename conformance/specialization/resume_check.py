# RESUME_CHECK gives way to tracing.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: RESUME_CHECK
# since: 3.13
from _hot import check

check(
    "RESUME_CHECK",
    """
    import sys
    seen = set()
    def hot(): pass
    def tracer(frame, event, arg):
        seen.add(frame.f_code.co_name)
        sys.settrace(None)
    """,
    """
    hot()
    r = seen
    """,
    "sys.settrace(tracer)",
)
