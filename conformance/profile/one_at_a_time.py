# A profiler holds the profilers' monitoring id while it is enabled.
# level: detail
# needs: exceptions, import _lsprof, import sys, builtin ValueError
# exercises: _lsprof_Profiler_enable_impl
# since: 3.13
import _lsprof, sys
first = _lsprof.Profiler()
first.enable()
print(sys.monitoring.get_tool(sys.monitoring.PROFILER_ID))
try:
    _lsprof.Profiler().enable()
except ValueError as e:
    print(e)
first.disable()
print(sys.monitoring.get_tool(sys.monitoring.PROFILER_ID))
