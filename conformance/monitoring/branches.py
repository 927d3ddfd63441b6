# Branches and jumps give their source and destination.
# level: detail
# needs: functions, variadic-parameters, keyword-only, comprehensions, generator-expressions, code-objects, import sys, builtin getattr, builtin sum
# exercises: _Py_call_instrumentation_jump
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

def f():
    for x in (0, None):
        if x is None: continue
        y = 1 if x else 2
monitor(f, 'BRANCH_LEFT', 'BRANCH_RIGHT', 'JUMP')
