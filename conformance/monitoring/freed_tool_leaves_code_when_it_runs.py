# Code keeps the local events of a freed tool until it next runs, even if no tool is left.
# level: detail
# needs: functions, default-arguments, keyword-arguments, comprehensions, code-objects, import dis, import sys, builtin len
# exercises: _PyMonitoring_ClearToolId, _PyMonitoring_GetLocalEvents
# since: 3.14
import dis
import sys

monitoring = sys.monitoring

def watched(is_calling=False):
    if is_calling:
        len("")

def show():
    names = [instruction.opname for instruction in dis.get_instructions(watched, adaptive=True)]
    print(monitoring.get_local_events(2, watched.__code__), "INSTRUMENTED_CALL" in names)

for is_local in True, False:
    monitoring.use_tool_id(2, "tool")
    if is_local:
        monitoring.set_local_events(2, watched.__code__, monitoring.events.CALL)
    else:
        monitoring.set_events(2, monitoring.events.CALL)
    watched()
    monitoring.free_tool_id(2)
    show()
    watched()
    show()
