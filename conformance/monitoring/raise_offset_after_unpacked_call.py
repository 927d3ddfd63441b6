# What a Python function raises under f(*args) is reported one code unit before the call.
# level: detail
# needs: functions, lambda, call-unpacking, exceptions, import sys, builtin Exception, builtin KeyError, builtin len
# exercises: exit_unwind, CALL_FUNCTION_EX
# since: 3.14
import sys
def fail():
    raise KeyError
def python_callee():
    fail(*())
def native_callee():
    len(*())
monitoring = sys.monitoring
monitoring.use_tool_id(0, "test")
monitoring.register_callback(0, monitoring.events.RAISE, lambda code, offset, error: print(code.co_name, offset))
monitoring.set_events(0, monitoring.events.RAISE)
for function in python_callee, native_callee:
    try:
        function()
    except Exception:
        pass
