# Each event that allows no jump has its own complaint.
# level: detail
# needs: functions, variadic-parameters, exceptions, code-objects, frames, import sys, builtin ValueError, builtin len
# exercises: frame_lineno_set_impl
# since: 3.12
import sys
m = sys.monitoring
def f():
    len("")
def jump(*details):
    try:
        sys._getframe(1).f_lineno = 9
    except ValueError as e:
        print(e)
m.use_tool_id(0, "tool")
for event in m.events.PY_START, m.events.CALL, m.events.PY_RETURN:
    m.register_callback(0, event, jump)
    m.set_local_events(0, f.__code__, event)
    f()
