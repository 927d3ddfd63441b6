# Global and local events are kept apart, and BRANCH reads back as its two sides.
# level: detail
# needs: import sys, builtin compile
# exercises: monitoring_get_events_impl, monitoring_get_local_events_impl, monitoring__all_events_impl
# since: 3.14
import sys
m = sys.monitoring
code = compile("pass", "", "exec")
m.use_tool_id(1, "tool")
m.set_events(1, m.events.RAISE)
m.set_local_events(1, code, m.events.BRANCH)
print(m.get_events(1), m.get_local_events(1, code), m.get_local_events(2, code), m._all_events())
