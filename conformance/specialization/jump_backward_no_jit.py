# JUMP_BACKWARD_NO_JIT gives way to monitoring.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: JUMP_BACKWARD_NO_JIT
# since: 3.14
from _hot import check

check(
    "JUMP_BACKWARD_NO_JIT",
    """
    import sys
    m, seen = sys.monitoring, set()
    """,
    "r = seen",
    "m.use_tool_id(0, 'case'); m.register_callback(0, m.events.JUMP, lambda *_: seen.add('jump')); m.set_local_events(0, loop.__code__, m.events.JUMP)",
)
