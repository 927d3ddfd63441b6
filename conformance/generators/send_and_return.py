# `send` resumes with a value, and a return value rides on StopIteration.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
def echo():
    received = yield "first"
    return received, (yield received)
g = echo()
print(next(g), g.send(1))
try:
    g.send(2)
except StopIteration as stop:
    print(stop.value)
