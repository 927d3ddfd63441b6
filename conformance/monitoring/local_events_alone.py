# A tool that never sets a global event still hears of the calls of one code object.
# level: detail
# needs: functions, lambda, variadic-parameters, keyword-only, exceptions, code-objects, import sys, builtin ValueError, builtin getattr, builtin int, builtin len
# exercises: monitoring_use_tool_id_impl, _PyMonitoring_SetLocalEvents
# since: 3.12
import sys

monitoring = sys.monitoring
events = monitoring.events

def watched():
    len("")
    try:
        int("x")
    except ValueError:
        pass

monitoring.use_tool_id(2, "local")
wanted = 0
for name in "PY_START", "CALL", "C_RETURN", "C_RAISE", "PY_RETURN":
    monitoring.register_callback(2, getattr(events, name), lambda *args, name=name: print(name))
    wanted |= getattr(events, name)
monitoring.set_local_events(2, watched.__code__, wanted)
watched()
