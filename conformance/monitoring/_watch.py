import sys

monitoring = sys.monitoring
monitoring.use_tool_id(0, "watch")


def watch(function, *names):
    """Calls the function, and prints the named events of its code."""
    events = 0
    for name in names:
        def report(code, where, *details, name=name):
            shown = ["MISSING" if it is monitoring.MISSING else getattr(it, "__name__", it) for it in details]
            print(name, where, *shown)

        events |= getattr(monitoring.events, name)
        monitoring.register_callback(0, getattr(monitoring.events, name), report)
    monitoring.set_local_events(0, function.__code__, events)
    return function()
