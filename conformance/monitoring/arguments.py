# sys.monitoring checks tools and events.
# level: detail
# needs: functions, variadic-parameters, exceptions, import sys, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: monitoring_set_events_impl
# since: 3.14
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import sys
m, E = sys.monitoring, sys.monitoring.events
attempt("m.get_tool(6)", "m.set_events(0, 1)", "m.use_tool_id(0, 1)", "m.use_tool_id(0, 'a')", "m.use_tool_id(0, 'b')", "m.set_events(0, E.C_RAISE)", "m.set_events(0, -1)",
    "m.register_callback(0, 3, None)", "m.set_local_events(0, 1, 0)", "m.set_local_events(0, (lambda: 0).__code__, E.RAISE)", "m.set_events(0, E.BRANCH)", "m._all_events()", "m.free_tool_id(0)", "m.get_events(0)")
