# An exception from a Python callee is placed just before the call.
# level: detail
# needs: functions, variadic-parameters, keyword-only, exceptions, comprehensions, generator-expressions, code-objects, import sys, builtin KeyError, builtin getattr, builtin sum
# exercises: _PyEval_MonitorRaise
# since: 3.13
import sys
def monitor(function, *names):
    m = sys.monitoring
    m.use_tool_id(0, 'case')
    for name in names:
        def show(code, *details, name=name):
            if code is not monitor.__code__:
                print(name, code.co_name, [getattr(it, '__name__', it) for it in details])
        m.register_callback(0, getattr(m.events, name), show)
    m.set_events(0, sum(getattr(m.events, name) for name in names))
    function()
    m.free_tool_id(0)

def inner(): raise KeyError
def outer(): inner()
def f():
    try: outer()
    except KeyError: pass
monitor(f, 'RAISE', 'PY_UNWIND')
