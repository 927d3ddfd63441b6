# An instruction that has been monitored warms up anew before it is specialised.
# level: detail
# needs: functions, keyword-arguments, comprehensions, code-objects, import dis, import sys, builtin len, builtin range
# exercises: de_instrument
# since: 3.13
import dis, sys
monitoring = sys.monitoring
def call():
    return len("")
def form():
    return [it.opname for it in dis.get_instructions(call, adaptive=True) if "CALL" in it.opname]
for turn in range(10):
    call()
print(form())
monitoring.use_tool_id(2, "tool")
for events in monitoring.events.CALL, 0:
    monitoring.set_local_events(2, call.__code__, events)
    for turn in range(3):
        print(form())
        call()
