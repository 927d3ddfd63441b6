# A call gives its callable and first argument.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, call-unpacking, comprehensions, generator-expressions, code-objects, import sys, builtin getattr, builtin int, builtin sum
# exercises: _Py_call_instrumentation_2args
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

def g(*args, **kwargs): pass
def f():
    g(1)
    g(*[2])
    int('3', base=10)
    'a'.upper()
monitor(f, 'CALL', 'C_RETURN', 'C_RAISE', 'PY_START', 'PY_RETURN')
