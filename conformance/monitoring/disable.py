# DISABLE silences one place for one tool, until events are restarted.
# level: detail
# needs: functions, lambda, default-arguments, code-objects, import sys
# exercises: call_one_instrument
# since: 3.14
import sys
m, LINE = sys.monitoring, sys.monitoring.events.LINE
def f():
    return 1
for tool, reply in ((1, m.DISABLE), (2, None)):
    m.use_tool_id(tool, 'tool')
    m.register_callback(tool, LINE, lambda code, line, tool=tool, reply=reply: print('tool', tool) or reply)
    m.set_local_events(tool, f.__code__, LINE)
for step in (f, f, m.restart_events, f, lambda: m.clear_tool_id(2), f):
    print(step.__name__)
    step()
