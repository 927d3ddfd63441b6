# Each step of an exception's way is an event.
# level: detail
# needs: functions, variadic-parameters, keyword-only, exceptions, generators, comprehensions, generator-expressions, code-objects, import sys, builtin KeyError, builtin getattr, builtin next, builtin sum
# exercises: monitor_handled, monitor_unwind
# since: 3.14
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

def g():
    try: yield
    finally: pass
def f():
    it = g()
    next(it)
    try: it.throw(KeyError)
    except KeyError: pass
monitor(f, 'RAISE', 'RERAISE', 'EXCEPTION_HANDLED', 'PY_UNWIND', 'PY_THROW', 'PY_YIELD', 'PY_RESUME')
