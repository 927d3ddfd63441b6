# A tool's number is held under one name until it is freed.
# level: language
# needs: exceptions, import sys, builtin ValueError
# exercises: monitoring_use_tool_id_impl, monitoring_get_tool_impl, monitoring_free_tool_id_impl
# since: 3.12
import sys
m = sys.monitoring
m.use_tool_id(3, "first")
try:
    m.use_tool_id(3, "second")
except ValueError:
    print("ValueError", m.get_tool(3))
m.free_tool_id(3)
print(m.get_tool(3))
