# A tool that takes over a freed number hears nothing from code that the last one watched.
# level: detail
# needs: functions, lambda, code-objects, import sys
# exercises: monitoring_use_tool_id_impl, monitoring_free_tool_id_impl
# since: 3.14
import sys

monitoring = sys.monitoring
LINE = monitoring.events.LINE

def watched():
    return 1

monitoring.use_tool_id(2, "first")
monitoring.register_callback(2, LINE, lambda code, line: print("first", line))
monitoring.set_local_events(2, watched.__code__, LINE)
watched()
monitoring.free_tool_id(2)

monitoring.use_tool_id(2, "second")
monitoring.register_callback(2, LINE, lambda code, line: print("second", line))
watched()
print("done")
