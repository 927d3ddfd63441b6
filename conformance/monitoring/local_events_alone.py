# A tool that never sets a global event still hears of the calls and lines of one code object.
# level: detail
# needs: functions, lambda, variadic-parameters, keyword-only, classes, exceptions, generators, code-objects, import sys, builtin StopIteration, builtin ValueError, builtin getattr, builtin int
# exercises: monitoring_use_tool_id_impl, _PyMonitoring_SetLocalEvents
# since: 3.12
import sys

monitoring = sys.monitoring
events = monitoring.events

def numbers():
    yield 1

def watched():
    for _ in numbers():
        pass
    for _ in Ending():
        pass
    try:
        int("x")
    except ValueError:
        pass

class Ending:
    def __iter__(self):
        return self
    def __next__(self):
        raise StopIteration

monitoring.use_tool_id(2, "local")
wanted = 0
for name in "PY_START", "CALL", "C_RETURN", "C_RAISE", "STOP_ITERATION", "PY_RETURN":
    monitoring.register_callback(2, getattr(events, name), lambda *args, name=name: print(name))
    wanted |= getattr(events, name)
monitoring.set_local_events(2, watched.__code__, wanted)
watched()
