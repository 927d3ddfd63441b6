# `send` resumes with a value, and a return value rides on StopIteration.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: gen_send_ex2
# since: 3.9
def echo():
    received = yield "first"
    return received, (yield received)
g = echo()
print(next(g), g.send(1))
try:
    g.send(2)
except StopIteration as stop:
    print(stop.value)
