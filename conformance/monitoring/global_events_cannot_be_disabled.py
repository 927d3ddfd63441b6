# A callback that disables an event with no fixed place is removed.
# level: detail
# needs: lambda, variadic-parameters, exceptions, import sys, builtin KeyError, builtin ValueError
# exercises: call_instrumentation_vector
# since: 3.12
import sys
m = sys.monitoring
m.use_tool_id(0, "tool")
m.register_callback(0, m.events.RAISE, lambda *details: m.DISABLE)
m.set_events(0, m.events.RAISE)
try:
    raise KeyError
except ValueError as e:
    print(e)
print(m.register_callback(0, m.events.RAISE, None))
